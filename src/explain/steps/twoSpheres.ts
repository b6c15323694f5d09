import { length, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import type { Ball } from "../routines/views.ts";
import { twoSpheres as words } from "../words/spheres.ts";
import { arrow, point, segment } from "./draw.ts";
import { reachPicture } from "./reach.ts";
import { sumOfSquares } from "./terms.ts";

export type TwoSpheresSteps = {
  offset(offset: Vec3): Draft;
  square(offset: Vec3, distanceSq: number): Draft;
  reach(reach: number): Draft;
  compare(distanceSq: number, reach: number): Draft;
};

export function twoSpheresSteps(pen: StepContext, a: Ball, b: Ball): TwoSpheresSteps {
  const { tex } = pen;
  const centres = [point(a.center, "a"), point(b.center, "b")];
  const hasPoint = pen.kinds.includes("point");
  const radii = tex`\A{r_\nameA} + \B{r_\nameB}`;
  const picture = reachPicture(pen, a, b);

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
      marks: picture.radii,
    }),
    compare(distanceSq, reach) {
      const d = Math.sqrt(distanceSq);
      const outcome = pen.outcome(d, reach);
      const contained = outcome === "overlapping" && d <= Math.abs(a.radius - b.radius);
      return {
        words: words[contained ? "contained" : outcome],
        formula: [
          tex`d^2 = ${sumOfSquares(pen, sub(b.center, a.center))} = ${pen.square(d)}`,
          tex`(${radii})^2 = (\A{${a.radius}} + \B{${b.radius}})^2 = ${pen.square(reach)}`,
          pen.versus(d, reach, 2),
        ],
        marks: [...picture.ruler, ...picture.radii],
      };
    },
  };
}
