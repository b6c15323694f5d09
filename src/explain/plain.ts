// A step's sentence and formula as text that needs nothing of ours to be shown.
import type { Locale } from "../messages/locale.ts";
import type { Names, Phrase } from "./types.ts";

/** Each phrase's text, once the shapes have these names: what follows a name may depend on it. */
export function textsOf(phrases: readonly Phrase[], names: Names, { agree }: Locale): string[] {
  let before = "";
  return phrases.map((phrase) => {
    const text = "name" in phrase ? names[phrase.name] : (agree?.(before, phrase.text) ?? phrase.text);
    before += text;
    return text;
  });
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A sentence with nouns for names. It starts with a capital, unless it starts with a variable. */
export function plainSentence(phrases: readonly Phrase[], names: Names, locale: Locale): string {
  const text = textsOf(phrases, names, locale).join("");
  return phrases[0] && "style" in phrases[0] && phrases[0].style === "variable" ? text : capitalised(text);
}

export function standardTex(rows: readonly string[]): string {
  const plain = rows.map((row) =>
    row
      .replaceAll(/\\tone\{\w+\}/g, "")
      .replaceAll(/\\name\{(\w)\}/g, (_, side: string) => side.toUpperCase()),
  );
  return `\\begin{gathered} ${plain.join(" \\\\ ")} \\end{gathered}`;
}
