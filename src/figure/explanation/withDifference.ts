import type { Phrase, Working } from "../../explain/types.ts";

const DIFFERENCE = "A − B";

/** Steps call the second space A − B. In a figure it goes by the names of its shapes. */
export function withDifference(working: Working, a: string, b: string): Working {
  if (!working.aside || `${a} − ${b}` === DIFFERENCE) return working;
  const named = (text: string): string => text.replaceAll(DIFFERENCE, () => `${a} − ${b}`);
  const inPhrases = (phrases: readonly Phrase[]): Phrase[] =>
    phrases.map((phrase) => ("text" in phrase ? { ...phrase, text: named(phrase.text) } : phrase));
  const steps = working.steps.map((step) => ({
    ...step,
    title: inPhrases(step.title),
    phrases: inPhrases(step.phrases),
    rows: step.rows.map((row) => row.replaceAll(/(?<=\\tone\{([ab])\}\{)[AB](?=\})/g, "\\name{$1}")),
    marks: step.marks.map((mark) => (mark.label ? { ...mark, label: named(mark.label) } : mark)),
  }));
  return { ...working, steps };
}
