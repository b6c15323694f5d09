import { messageOf } from "../../drawing/problems.ts";
import { checkResult } from "../../explain/checkResult.ts";
import { capitalised, plainSentence, standardTex } from "../../explain/plain.ts";
import type { ExplanationResult, Phrase, Prose, WorkedStep, Working } from "../../explain/types.ts";
import type { ExplainOptions } from "../../explain/workThrough.ts";
import type { Shape } from "../../geometry/shapes.ts";
import type { Locale } from "../../messages/locale.ts";
import type { Method } from "./props.ts";
import { splitTex } from "./splitTex.ts";

/** Runs an author's method, checks its result and fills in the defaults. Throws what the panel should say. */
export function runMethod(method: Method, a: Shape, b: Shape, options: ExplainOptions): Working {
  let result: unknown;
  try {
    result = method(a, b, options);
  } catch (cause) {
    throw new Error(`the method threw: ${messageOf(cause)}`, { cause });
  }
  checkResult(result);
  return withDefaults(result, options.messages ?? {});
}

function withDefaults(result: ExplanationResult, locale: Locale): Working {
  const read = readerOf(result);
  const ids = distinct(result.steps.map(({ id }, i) => id ?? String(i + 1)));
  const names = { a: "A", b: "B", ...result.names };
  const steps = result.steps.map((step, i): WorkedStep => {
    // An author may reword a step of ours, and leave its coloured copies behind.
    const { sentence, formula, title, group } = step;
    const phrases =
      step.phrases && plainSentence(step.phrases, names, locale) === sentence ? step.phrases : read(sentence);
    return {
      ...step,
      id: ids[i]!,
      title: title === undefined ? phrases : read(title),
      group: group ? read(group) : undefined,
      phrases,
      rows: step.rows && standardTex(step.rows) === formula ? step.rows : splitTex(formula, "\\\\"),
    };
  });
  return {
    ...result,
    steps,
    title: result.title ?? result.method,
    footnote: read(result.footnote ?? []),
    language: result.language ?? { lang: globalThis.document?.documentElement.lang },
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
