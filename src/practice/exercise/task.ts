import { inJavaScript, sourceFor } from "../../explain/listings/javascript.ts";
import type { Query } from "../../explain/queries.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { ANSWER_NOTES, fieldNotes } from "../conventions.ts";
import { HELPERS } from "../sandbox/helpers.ts";
import type { Pair } from "../search/scene.ts";

export interface Task {
  readonly title: string;
  readonly question: string;
  /** What the code, the figure and the prose call the two shapes. */
  readonly names: readonly [string, string];
  /** The scene shown before any Run. It also gives the two kinds. */
  readonly sample: Pair;
  /** By default, `intersects`. */
  readonly query?: Query;
  /** For a sweep, that of the sample. */
  readonly move?: Vec3;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly string[];
  /** The inside of its function, or a whole program that declares it. Empty if there is none to show. By default, the listing. */
  readonly solution?: string;
  /** What the solution lacks for the strict level, if anything. */
  readonly strictGap?: string;
}

export const kindsOf = ({ sample: [a, b] }: Task): [ConvexKind, ConvexKind] => [a.kind, b.kind];

export const queryOf = ({ query = "intersects" }: Task): Query => query;

function asFunction(task: Task, body: string): string {
  const parameters = [...task.names, ...(task.move ? ["move"] : [])];
  return `function ${queryOf(task)}(${parameters.join(", ")}) {\n${body.replace(/^(?=.)/gm, "  ")}\n}`;
}

export function solutionOf(task: Task): string {
  const { solution } = task;
  if (solution !== undefined)
    return new RegExp(`\\b(function|const|let|var)\\s+${queryOf(task)}\\b`).test(solution)
      ? solution
      : asFunction(task, solution);
  const { key, swapped } = sourceFor(...kindsOf(task), task.query)!;
  return inJavaScript(key, swapped).code;
}

export function starterOf(task: Task): string {
  const [kindA, kindB] = kindsOf(task);
  const [a, b] = task.names;
  const query = queryOf(task);
  const [returns, ...fields] = query === "intersects" ? [] : ANSWER_NOTES[query];
  const notes = [
    ...fieldNotes(a, kindA),
    ...(kindA === kindB ? [`${b} has the same fields.`] : fieldNotes(b, kindB)),
    ...(task.move ? [`move: [x, y, z], how far ${a} slides`] : []),
    ...(returns ? [`Return ${returns}`, ...fields.map((field) => `  ${field}`)] : []),
  ];
  const nothing = query === "intersects" ? "false" : query === "closestPoint" ? "[0, 0, 0]" : "null";
  return [
    ...notes.map((note) => `// ${note}`),
    asFunction(task, `// Your test goes here.\nreturn ${nothing};`),
    "",
    "// Helpers. A vector is an array: [x, y, z].",
    HELPERS,
  ].join("\n");
}
