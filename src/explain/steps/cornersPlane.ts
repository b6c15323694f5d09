import type { Plane } from "../../geometry/shapes.ts";
import { along } from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import type { Draft, StepContext } from "../pen.ts";
import { inequality, pure } from "../quantities.ts";
import type { Hull } from "../routines/views.ts";
import { cornersPlane as words } from "../words/planes.ts";
import { coreOf } from "../words/shared.ts";
import { dashed, ORIGIN, point, segment } from "./draw.ts";
import { footOn, normalBeside } from "./terms.ts";

export type CornersPlaneSteps = {
  signedDistances(s: number[]): Draft;
  range(s: number[], low: number, high: number): Draft;
  compare(s: number[], low: number, high: number): Draft;
};

export function cornersPlaneSteps(
  pen: StepContext,
  { corners, radius }: Hull,
  plane: Plane,
): CornersPlaneSteps {
  const { tex } = pen;
  const normal = normalBeside(pen, plane, corners[0] ?? ORIGIN);

  /** The shape's lowest and highest points, each joined to the plane. */
  function extremes(s: number[], low: number, high: number, tone: "ink" | "hit" | "gap"): Mark[] {
    const lowest = corners[s.indexOf(Math.min(...s))] ?? ORIGIN;
    const highest = corners[s.lastIndexOf(Math.max(...s))] ?? ORIGIN;
    const ends = [
      [along(lowest, plane.normal, -radius), low],
      [along(highest, plane.normal, radius), high],
    ] as const;
    return ends.flatMap(([p, value]) => [point(p, "a"), segment(p, footOn(plane, p), tone, pen.text(value))]);
  }

  return {
    signedDistances: (s) => ({
      words: corners.length === 3 ? words.corners : words.ends,
      values: { coreA: coreOf(pen.kinds[0], "A") },
      formula: corners.map(
        (p, i) =>
          tex`s_${`${i + 1}`} = \B{${pure(plane.normal)}} \cdot \A{${p}} - \B{${plane.distance}} = ${s[i] ?? 0}`,
      ),
      marks: [
        normal,
        ...corners.flatMap((p, i) => [
          point(p, "a"),
          dashed(p, footOn(plane, p), "ink", pen.text(s[i] ?? 0)),
        ]),
      ],
    }),
    range(s, low, high) {
      const list = s.map((value) => tex`${value}`).join(", ");
      const widened = (sign: string): string => (radius > 0 ? tex`${sign} \A{${radius}}` : "");
      return {
        words: radius > 0 ? words.rangeWithRadius : words.range,
        formula: [tex`\min(${list}) ${widened("-")} = ${low}`, tex`\max(${list}) ${widened("+")} = ${high}`],
        marks: extremes(s, low, high, "ink"),
      };
    },
    compare(s, low, high) {
      const zeros = [low, high].filter((end) => pen.isZero(end)).length;
      const missed =
        low > 0 ? inequality(0, low, 0) + tex` \le ${high}` : tex`${low} \le ` + inequality(high, 0, 0);
      return {
        words: words[!pen.hit ? "apart" : zeros === 2 ? "lying" : zeros === 1 ? "touching" : "overlapping"],
        formula: [pen.verdict(pen.hit ? tex`${low} \le 0 \le ${high}` : missed)],
        marks: extremes(s, low, high, pen.tone),
      };
    },
  };
}
