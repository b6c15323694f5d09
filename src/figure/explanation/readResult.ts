import { capitalised, plainSentence, standardTex } from "../../explain/plain.ts";
import type { ExplanationResult, ExplanationStep, Phrase, Prose, Working } from "../../explain/types.ts";
import type { Locale } from "../../messages/locale.ts";
import { splitTex } from "./splitTex.ts";

/** Any method's result with its defaults filled in. `pageLang` is the language of one that names none. */
export function readResult(result: ExplanationResult, locale: Locale, pageLang: string): Working {
  const { method, intersects, code, helpersFrom, aside, steps, language = { lang: pageLang } } = result;
  const read = readerOf(result);
  const deciding = steps.findIndex(({ decides }) => decides);
  const ids = distinct(steps.map(({ id }, i) => id ?? String(i + 1)));
  const names = { a: "A", b: "B", ...result.names };

  // An author may reword a step of ours, and leave its coloured copies behind.
  const sentenceOf = ({ phrases, sentence }: ExplanationStep): readonly Phrase[] =>
    phrases && plainSentence(phrases, names, locale) === sentence ? phrases : read(sentence);
  const formulaOf = ({ rows, formula }: ExplanationStep): readonly string[] =>
    rows && standardTex(rows) === formula ? rows : splitTex(formula, "\\\\");

  return {
    method,
    intersects,
    code,
    helpersFrom,
    aside,
    language,
    title: result.title ?? method,
    footnote: read(result.footnote ?? []),
    deciding: deciding < 0 ? steps.length - 1 : deciding,
    steps: steps.map((step, i) => {
      const { title, group, marks, lines, bars, weights, view } = step;
      const sentence = sentenceOf(step);
      return {
        id: ids[i]!,
        title: title === undefined ? sentence : read(title),
        group: group ? read(group) : null,
        sentence,
        formula: formulaOf(step),
        language: step.language ?? language,
        marks,
        lines,
        bars,
        weights,
        view,
      };
    }),
  };
}

/** A loop may give one id to several steps. */
function distinct(ids: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return ids.map((id) => {
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return count === 1 ? id : `${id} (${count})`;
  });
}

/** Reads prose as phrases, picking the result's names and terms out of plain text. */
function readerOf({ names = {}, terms = {} }: ExplanationResult): (prose: Prose) => Phrase[] {
  const known = new Map<string, Phrase>();
  for (const [text, tone] of Object.entries(terms))
    known.set(text, { text, tone, style: /^\p{Cased}\P{L}*$/u.test(text) ? "variable" : undefined });
  for (const name of ["a", "b"] as const)
    for (const text of [names[name] ?? "", capitalised(names[name] ?? "")]) known.set(text, { name });
  known.delete("");

  const choices = [...known.keys()]
    .sort((one, other) => other.length - one.length)
    .map((text) => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  // Whole words only. Scripts without case, such as Hangul, join other words on, and so end one.
  const inWord = "[\\p{Cased}\\p{N}]";
  const pattern = new RegExp(`(?<!${inWord}['’]?)(${choices.join("|") || "(?!)"})(?!${inWord})`, "u");
  const readText = (plain: string): Phrase[] =>
    plain.split(pattern).flatMap((text, i) => (i % 2 === 1 ? [known.get(text)!] : text ? [{ text }] : []));
  return (prose) =>
    [prose].flat().flatMap((piece) => (typeof piece === "string" ? readText(piece) : [piece]));
}
