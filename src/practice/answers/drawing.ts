// What a learner's code draws, from calls of `draw` or from a program's lines. Neither is trusted.
import { arrow, point, polygon, segment } from "../../explain/draw.ts";
import type { Mark } from "../../explain/marks.ts";
import { add, type Vec3 } from "../../geometry/vector.ts";

/** The count of calls that are kept. */
export const MOST_DRAWN = 1000;
const MOST_CORNERS = 100;
const MOST_LETTERS = 200;

export interface TraceStep {
  readonly text: string;
  readonly marks: readonly Mark[];
}

export interface Drawing {
  /** Those drawn before the first step show in all of them. */
  readonly marks: readonly Mark[];
  readonly trace: readonly TraceStep[];
  /** Whether there was more. */
  readonly isCut: boolean;
  /** The calls that could not be drawn, as text. */
  readonly refused: readonly string[];
}

export type DrawCall = readonly [what: string, numbers: readonly number[], text: string];

/** How many points each takes. */
const POINTS: Readonly<Record<string, number>> = {
  step: 0,
  point: 1,
  segment: 2,
  arrow: 2,
  polygon: Infinity,
};

function markOf([what, numbers, text]: DrawCall, factor: number): Mark | undefined {
  const scaled = numbers.map((x) => x * factor);
  const points = Array.from(
    { length: numbers.length / 3 },
    (_, i) => scaled.slice(3 * i, 3 * i + 3) as unknown as Vec3,
  );
  const isWhole =
    what === "polygon" ? points.length >= 3 && points.length <= MOST_CORNERS : points.length === POINTS[what];
  if (!isWhole || numbers.length % 3 > 0 || !scaled.every((x) => Math.abs(x) < 1e30)) return undefined;
  const [p, q, label] = [points[0]!, points[1]!, text || undefined];
  if (what === "point") return point(p, "ink", label);
  if (what === "polygon") return polygon(points, "ink", label);
  return what === "arrow" ? arrow(p, add(p, q), "ink", label) : segment(p, q, "ink", label);
}

/** Every length is multiplied by `factor`. */
export function drawingOf(calls: readonly DrawCall[], factor = 1): Drawing {
  const [marks, trace, refused] = [[] as Mark[], [] as { text: string; marks: Mark[] }[], [] as string[]];
  for (const [what, numbers, whole] of calls.slice(0, MOST_DRAWN)) {
    const text = whole.slice(0, MOST_LETTERS);
    const mark = what === "step" ? undefined : markOf([what, numbers, text], factor);
    if (what === "step") trace.push({ text, marks: [] });
    else if (mark) (trace.at(-1)?.marks ?? marks).push(mark);
    else refused.push(["draw", what.slice(0, 20), ...numbers.slice(0, 12), text].join(" ").trim());
  }
  return { marks, trace, isCut: calls.length > MOST_DRAWN, refused };
}

/** The call in a line such as `draw arrow 0 0 0 1 0 0 normal`, if it is one. */
export function callIn(line: string): DrawCall | undefined {
  const [first, what = "", ...words] = line.trim().split(/\s+/);
  if (first !== "draw" || !Object.hasOwn(POINTS, what)) return undefined;
  const leading = [...words, "x"].findIndex((word) => Number.isNaN(Number(word)));
  const count = Math.min(3 * POINTS[what]!, what === "polygon" ? leading - (leading % 3) : words.length);
  return [what, words.slice(0, count).map(Number), words.slice(count).join(" ")];
}
