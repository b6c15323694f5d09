import { inJavaScript, sourceFor } from "../../explain/listings/javascript.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";
import { fieldNotes } from "../conventions.ts";
import { HELPERS } from "../sandbox/helpers.ts";
import type { Pair } from "../search/scene.ts";

export interface Task {
  readonly title: string;
  readonly question: string;
  /** What the code, the figure and the prose call the two shapes. */
  readonly names: readonly [string, string];
  /** The scene shown before any Run. It also gives the two kinds. */
  readonly sample: Pair;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly string[];
  /** The inside of `intersects`, or a whole program that declares it. Empty if there is none to show. By default, the listing. */
  readonly solution?: string;
  /** What the solution lacks for the strict level, if anything. */
  readonly strictGap?: string;
}

export const kindsOf = ({ sample: [a, b] }: Task): [ConvexKind, ConvexKind] => [a.kind, b.kind];

const asFunction = ({ names }: Task, body: string): string =>
  `function intersects(${names.join(", ")}) {\n${body.replace(/^(?=.)/gm, "  ")}\n}`;

export function solutionOf(task: Task): string {
  const { solution } = task;
  if (solution !== undefined)
    return /\b(function|const|let|var)\s+intersects\b/.test(solution) ? solution : asFunction(task, solution);
  const { key, swapped } = sourceFor(...kindsOf(task));
  return inJavaScript(key, swapped).code;
}

export function starterOf(task: Task): string {
  const [kindA, kindB] = kindsOf(task);
  const [a, b] = task.names;
  const notes = [
    ...fieldNotes(a, kindA),
    ...(kindA === kindB ? [`${b} has the same fields.`] : fieldNotes(b, kindB)),
  ];
  return [
    ...notes.map((note) => `// ${note}`),
    asFunction(task, "// Your test goes here.\nreturn false;"),
    "",
    "// Helpers. A vector is an array: [x, y, z].",
    HELPERS,
  ].join("\n");
}
