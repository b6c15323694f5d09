import type { Tone } from "./marks.ts";
import type { Draft, StepContext } from "./pen.ts";
import type { Phrase } from "./types.ts";

const TOKEN = /(\{\w+\}|\*[^*]+\*|\[[^\]]+\])/;

const TONES: Readonly<Record<string, Tone>> = {
  A: "a",
  B: "b",
  α: "cornerA",
  β: "cornerB",
  γ: "cornerC",
};

/** Fills in a template, whose notation words/shared.ts describes. */
export function phrasesOf(
  template: string,
  values: NonNullable<Draft["values"]>,
  pen: StepContext,
): Phrase[] {
  return template.split(TOKEN).flatMap((piece, i): Phrase[] => {
    if (i % 2 === 0) return piece ? [{ text: piece }] : [];
    const inner = piece.slice(1, -1);
    if (piece.startsWith("[")) return [{ text: inner, tone: pen.tone, style: "verdict" }];
    if (piece.startsWith("*")) {
      const [text = "", owner] = inner.split("@");
      return [{ text, style: "variable", tone: TONES[owner ?? text] }];
    }
    if (inner === "A" || inner === "B") return [{ name: inner === "A" ? "a" : "b" }];
    const value = values[inner];
    if (value === undefined) throw new Error(`No value for {${inner}} in "${template}".`);
    return typeof value === "string" ? phrasesOf(value, values, pen) : [{ text: pen.text(value) }];
  });
}

export const plainText = (phrases: readonly Phrase[], names: Readonly<Record<"a" | "b", string>>): string =>
  phrases.map((phrase) => ("name" in phrase ? names[phrase.name] : phrase.text)).join("");
