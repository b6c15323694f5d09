import { radiusOf } from "../../geometry/core/coreOf.ts";
import type { Capsule, Hull, Plane, Segment, Triangle } from "../../geometry/shapes.ts";
import { along, ORIGIN, type Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { dashed, point, segment } from "../draw.ts";
import type { Mark } from "../marks.ts";
import { pure } from "../quantities.ts";
import { footOn, normalBeside } from "./terms.ts";

export type CornersPlaneSteps = {
  signedDistances(points: Vec3[], distances: number[]): Draft;
  range(low: number, high: number): Draft;
  compare(low: number, high: number): Draft;
};

export function cornersPlaneSteps(
  context: StepContext,
  shape: Segment | Capsule | Triangle | Hull,
  plane: Plane,
): CornersPlaneSteps {
  const { tex } = context;
  const words = context.words.signedRange;
  const radius = radiusOf(shape);
  // What the first step finds, and the others show again.
  let corners: Vec3[] = [];
  let s: number[] = [];

  /** The shape's lowest and highest points, each joined to the plane. */
  function extremes(low: number, high: number, tone: "ink" | "hit" | "gap"): Mark[] {
    const lowest = corners[s.indexOf(Math.min(...s))] ?? ORIGIN;
    const highest = corners[s.lastIndexOf(Math.max(...s))] ?? ORIGIN;
    const ends = [
      [along(lowest, plane.normal, -radius), low],
      [along(highest, plane.normal, radius), high],
    ] as const;
    return ends.flatMap(([p, value]) => [
      point(p, "a"),
      segment(p, footOn(plane, p), tone, context.text(value)),
    ]);
  }

  return {
    signedDistances(points, distances) {
      [corners, s] = [points, distances];
      return {
        words:
          shape.kind === "triangle"
            ? wording(words.corners, "sentence")
            : shape.kind === "hull"
              ? wording(words.supports, "sentence")
              : wording(words.ends, shape.kind),
        formula: corners.map(
          (p, i) =>
            tex`s_${`${i + 1}`} = \B{${pure(plane.normal)}} \cdot \A{${p}} - \B{${plane.distance}} = ${s[i] ?? 0}`,
        ),
        marks: [
          normalBeside(context, plane, corners[0] ?? ORIGIN),
          ...corners.flatMap((p, i) => [
            point(p, "a"),
            dashed(p, footOn(plane, p), "ink", context.text(s[i] ?? 0)),
          ]),
        ],
      };
    },
    range(low, high) {
      const list = s.map((value) => tex`${value}`).join(", ");
      const widened = (sign: string): string => (radius > 0 ? tex`${sign} \A{${radius}}` : "");
      return {
        words: wording(words.range, radius > 0 ? "withRadius" : "noRadius"),
        formula: [tex`\min(${list}) ${widened("-")} = ${low}`, tex`\max(${list}) ${widened("+")} = ${high}`],
        marks: extremes(low, high, "ink"),
      };
    },
    compare(low, high) {
      const zeros = [low, high].filter((end) => context.isZero(end)).length;
      const missed = low > 0 ? tex`0 < ${low} \le ${high}` : tex`${low} \le ${high} < 0`;
      return {
        words: wording(
          words.compare,
          !context.hit ? "apart" : zeros === 2 ? "inPlane" : zeros === 1 ? "touching" : "overlapping",
        ),
        formula: [context.verdict(context.hit ? tex`${low} \le 0 \le ${high}` : missed)],
        marks: extremes(low, high, context.tone),
      };
    },
  };
}
