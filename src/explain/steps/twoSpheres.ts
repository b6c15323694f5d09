import type { Point, Sphere } from "../../geometry/shapes.ts";
import { length, type Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext, type Wording } from "../context.ts";
import { arrow, point, segment } from "../draw.ts";
import { radiiPicture } from "./radii.ts";
import { sumOfSquares } from "./terms.ts";
import { asBall } from "./views.ts";

export type TwoSpheresSteps = {
  offset(v: Vec3): Draft;
  square(v: Vec3): Draft;
  radii(sum: number): Draft;
  compare(v: Vec3): Draft;
};

/** Two spheres, a point and a sphere, or two points. */
export function twoSpheresSteps(
  context: StepContext,
  first: Point | Sphere,
  second: Point | Sphere,
): TwoSpheresSteps {
  const { tex } = context;
  const words = context.words.squaredDistance;
  const [a, b] = [asBall(first), asBall(second)];
  const centres = [point(a.center, "a"), point(b.center, "b")];
  const pair = first.kind === "sphere" ? "spheres" : second.kind === "sphere" ? "mixed" : "points";
  const radii = tex`\A{r_\nameA} + \B{r_\nameB}`;
  const sum = a.radius + b.radius;
  const picture = radiiPicture(context, a, b);
  const { offset, difference, limit } = {
    spheres: {
      offset: words.offsetOfCentres,
      difference: tex`\B{c_\nameB} - \A{c_\nameA}`,
      limit: [tex`(${radii})^2 = (\A{${a.radius}} + \B{${b.radius}})^2 = ${context.square(sum)}`],
    },
    mixed: {
      offset: words.offsetToCentre,
      difference: tex`\B{c} - \A{p}`,
      limit: [tex`\B{r}^2 = \B{${b.radius}}^2 = ${context.square(sum)}`],
    },
    points: { offset: words.offsetOfPoints, difference: tex`\B{p_\nameB} - \A{p_\nameA}`, limit: [] },
  }[pair];

  function verdict(d: number): Wording {
    const outcome = context.outcome(d, sum);
    if (pair === "points") return wording(words.compareZero, context.hit ? "same" : "apart");
    if (pair === "mixed") return wording(words.comparePoint, outcome);
    const contained = outcome === "overlapping" && d <= Math.abs(a.radius - b.radius);
    return wording(words.compareSpheres, contained ? "contained" : outcome);
  }

  return {
    offset: (v) => ({
      words: wording(offset, "sentence"),
      formula: [`v = ${difference}`, tex`v = \B{${b.center}} - \A{${a.center}} = ${v}`],
      marks: [...centres, arrow(a.center, b.center, "ink", "v")],
    }),
    square: (v) => ({
      words: wording(words.square, "sentence"),
      formula: [tex`d^2 = v \cdot v = ${sumOfSquares(context, v)} = ${context.square(length(v))}`],
      marks: [
        ...centres,
        segment(a.center, b.center, "ink", `d² = ${context.text(context.square(length(v)))}`),
      ],
    }),
    radii: (sum) => ({
      words: wording(words.radii, "sentence"),
      values: { radii: sum },
      formula: [tex`${radii} = \A{${a.radius}} + \B{${b.radius}} = ${sum}`],
      marks: picture.radii,
    }),
    compare: (v) => ({
      words: verdict(length(v)),
      formula: [
        tex`d^2 = ${sumOfSquares(context, v)} = ${context.square(length(v))}`,
        ...limit,
        context.versus(length(v), sum, 2),
      ],
      marks: [...picture.ruler, ...picture.radii],
    }),
  };
}
