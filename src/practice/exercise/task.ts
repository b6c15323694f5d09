import type { Kind } from "../../geometry/shapes.ts";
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
  /** The inside of `intersects`. */
  readonly solution: string;
  /** What the solution lacks for the strict level, if anything. */
  readonly strictGap?: string;
}

export const kindsOf = ({ sample: [a, b] }: Task): [Kind, Kind] => [a.kind, b.kind];

const BOX_FIELDS = ["center: [x, y, z]", "halfSize: [x, y, z], centre to face"];
const FIELDS: Partial<Record<Kind, readonly string[]>> = {
  point: ["position: [x, y, z]"],
  ray: ["origin: [x, y, z]", "direction: [x, y, z], of length 1"],
  plane: ["normal: [x, y, z], of length 1", "distance: dot(normal, p) for p on the plane"],
  triangle: ["a, .b, .c: the corners, each [x, y, z]"],
  sphere: ["center: [x, y, z]", "radius: a number"],
  aabb: BOX_FIELDS,
  obb: [...BOX_FIELDS, "axes: its own x, y and z, each of length 1"],
};

const asFunction = ({ names }: Task, body: string): string =>
  `function intersects(${names.join(", ")}) {\n${body.replace(/^(?=.)/gm, "  ")}\n}`;

export const solutionOf = (task: Task): string => asFunction(task, task.solution);

export function starterOf(task: Task): string {
  const [kindA, kindB] = kindsOf(task);
  const describe = (name: string, kind: Kind): string[] =>
    FIELDS[kind]!.map((field) => `// ${name}.${field}`);
  const [a, b] = task.names;
  const second = kindA === kindB ? [`// ${b} has the same fields.`] : describe(b, kindB);
  const blank = asFunction(task, "// Your test goes here.\nreturn false;");
  return [
    ...describe(a, kindA),
    ...second,
    blank,
    "",
    "// Helpers. A vector is an array: [x, y, z].",
    HELPERS,
  ].join("\n");
}

/** The promises that the standard level makes about its scenes, and the strict level takes back. */
export function domainOf(task: Task, strict: boolean): string {
  const kinds = kindsOf(task);
  const has = (...wanted: Kind[]): boolean => wanted.some((kind) => kinds.includes(kind));
  const hardCases = [
    has("sphere") && "a radius of zero",
    has("aabb", "obb") && "a flat box",
    has("triangle") && "three corners in a line",
    has("ray") && has("plane") && "a ray lying in the plane",
    has("ray") && has("triangle") && "a ray lying in the triangle's plane",
    has("ray") && has("aabb") && "a ray lying in the plane of a face",
    kinds.every((kind) => kind === "plane") && "planes that are parallel but for rounding",
    kinds.every((kind) => kind === "obb") && "two boxes with the same slanted turn",
    "tiny or huge scenes",
  ].filter((text) => text !== false);
  return `Touching counts. ${strict ? "Also tested" : "Not tested unless Strict is on"}: ${hardCases.join("; ")}.`;
}
