import type { Language } from "../messages/locale.ts";
import { Message } from "../messages/Message.ts";
import type { Tone } from "./marks.ts";
import type { Quantity } from "./quantities.ts";
import type { Phrase } from "./types.ts";

/** A message, or notation that is the same in every language, such as "*x*" or "{A}". */
export type Template = Message | string;

export type Slots = Readonly<Record<string, Quantity | Template>>;

/** How one explanation writes its verdict and its numbers. */
interface Writer {
  readonly tone: Tone;
  text(quantity: Quantity): string;
}

const TOKEN = /(\{\w+\}|\*[^*]+\*|\[[^\]]+\])/;

const TONES: Readonly<Record<string, Tone>> = {
  A: "a",
  B: "b",
  α: "cornerA",
  β: "cornerB",
  γ: "cornerC",
};

/**
 * Fills in a template, whose notation words/index.ts describes. Text that is not in the language `around`
 * is marked with its own.
 */
export function phrasesOf(template: Template, values: Slots, writer: Writer, around: Language): Phrase[] {
  const text = typeof template === "string" ? template : template.template(Number(values.count));
  const foreign = typeof template !== "string" && template.language.lang !== around.lang;
  const language = foreign ? template.language : undefined;
  return text.split(TOKEN).flatMap((piece, i): Phrase[] => {
    if (i % 2 === 0) return piece ? [{ text: piece, language }] : [];
    const inner = piece.slice(1, -1);
    if (piece.startsWith("[")) return [{ text: inner, tone: writer.tone, style: "verdict", language }];
    if (piece.startsWith("*")) {
      const [letter = "", owner] = inner.split("@");
      return [{ text: letter, style: "variable", tone: TONES[owner ?? letter] }];
    }
    if (inner === "A" || inner === "B") return [{ name: inner === "A" ? "a" : "b" }];
    // A slot that a translation has made up stays in sight.
    const value = Object.hasOwn(values, inner) ? values[inner] : undefined;
    if (value === undefined) return [{ text: piece, language }];
    return typeof value === "string" || value instanceof Message
      ? phrasesOf(value, values, writer, around)
      : [{ text: writer.text(value) }];
  });
}
