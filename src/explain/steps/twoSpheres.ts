import { along, length, sub, unit, type Vec3 } from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import type { Draft, Pen } from "../pen.ts";
import type { Ball } from "../routines/views.ts";
import { twoSpheres as words } from "../words/spheres.ts";
import { arrow, dashed, point, segment, thick } from "./draw.ts";
import { sumOfSquares } from "./terms.ts";

export type TwoSpheresSteps = {
  offset(offset: Vec3): Draft;
  square(offset: Vec3, distanceSq: number): Draft;
  reach(reach: number): Draft;
  compare(distanceSq: number, reach: number): Draft;
};

export function twoSpheresSteps(pen: Pen, a: Ball, b: Ball): TwoSpheresSteps {
  const { tex } = pen;
  const way = unit(sub(b.center, a.center)) ?? [1, 0, 0];
  const centres = [point(a.center, "a"), point(b.center, "b")];
  const hasPoint = pen.kinds.includes("point");
  const radii = tex`\A{r_\nameA} + \B{r_\nameB}`;
  const lifted = (p: Vec3, share: number): Vec3 =>
    along(p, pen.beside(way), share * Math.max(a.radius, b.radius));
  // Each radius reaches for the other sphere in a lane of its own, so that both show where they overlap.
  const radius = ({ center, radius: r }: Ball, tone: "a" | "b", sign: number): Mark[] => {
    const start = lifted(center, 0.025 * sign);
    return r === 0 ? [] : [thick(start, along(start, way, sign * r), tone, `r = ${pen.text(r)}`)];
  };
  const radiusMarks = [...radius(a, "a", 1), ...radius(b, "b", -1)];

  return {
    offset: (offset) => ({
      words: words.offset,
      formula: [tex`v = \B{c_\nameB} - \A{c_\nameA}`, tex`v = \B{${b.center}} - \A{${a.center}} = ${offset}`],
      marks: [...centres, arrow(a.center, b.center, "ink", "v")],
    }),
    square: (offset, distanceSq) => ({
      words: words.square,
      formula: [tex`d^2 = v \cdot v = ${sumOfSquares(pen, offset)} = ${pen.square(Math.sqrt(distanceSq))}`],
      marks: [...centres, segment(a.center, b.center, "ink", `d² = ${pen.text(pen.square(length(offset)))}`)],
    }),
    reach: (reach) => ({
      words: hasPoint ? words.reachOfOne : words.reach,
      values: { reach },
      formula: [tex`${radii} = \A{${a.radius}} + \B{${b.radius}} = ${reach}`],
      marks: [...centres, ...radiusMarks],
    }),
    compare(distanceSq, reach) {
      const d = Math.sqrt(distanceSq);
      const outcome = pen.outcome(d, reach);
      const contained = outcome === "overlapping" && d <= Math.abs(a.radius - b.radius);
      // The distance goes on a ruler above the radii.
      const [from, to] = [lifted(a.center, 0.45), lifted(b.center, 0.45)];
      const [rimA, rimB] = [along(a.center, way, a.radius), along(b.center, way, -b.radius)];
      return {
        words: words[contained ? "contained" : outcome],
        formula: [
          tex`d^2 = ${pen.square(d)} \qquad (${radii})^2 = ${reach}^2 = ${pen.square(reach)}`,
          pen.versus(d, reach, 2),
        ],
        marks: [
          ...centres,
          segment(from, to, "ink", `d = ${pen.text(d)}`),
          dashed(a.center, from, "muted"),
          dashed(b.center, to, "muted"),
          ...radiusMarks,
          ...(outcome === "apart" ? [dashed(rimA, rimB, "gap")] : []),
        ],
      };
    },
  };
}
