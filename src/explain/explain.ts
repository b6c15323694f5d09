import { checkShape } from "../geometry/fields.ts";
import type { Shape } from "../geometry/shapes.ts";
import { plainText } from "./phrases.ts";
import type { ExplanationResult, WorkedStep } from "./types.ts";
import { namesOf } from "./words/shared.ts";
import { workThrough } from "./workThrough.ts";

/** Whether two shapes meet, worked out step by step by the method that a textbook would use. */
export function explain(a: Shape, b: Shape): ExplanationResult {
  checkShape("explain", "a", a);
  checkShape("explain", "b", b);
  const { method, intersects, steps, code } = workThrough(a, b);
  const names = namesOf(a.kind, b.kind);
  const result: ExplanationResult = {
    method,
    intersects,
    code,
    steps: steps.map((step) => ({
      sentence: plainText(step.sentence, names).replace(/^(the|[a-z]+ [AB])\b/, capitalised),
      formula: standardTex(step),
      marks: step.marks,
      lines: step.lines,
    })),
  };
  // A copy that shares nothing with the shapes or with later calls, and holds no −0.
  return JSON.parse(JSON.stringify(result)) as ExplanationResult;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function standardTex({ formula }: WorkedStep): string {
  const rows = formula.map((row) =>
    row
      .replaceAll(/\\tone\{\w+\}/g, "")
      .replaceAll(/\\name\{(\w)\}/g, (_, side: string) => side.toUpperCase()),
  );
  return `\\begin{gathered} ${rows.join(" \\\\ ")} \\end{gathered}`;
}
