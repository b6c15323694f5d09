// The last step of the methods that find a closest point: is it near enough?
import { radiusOf } from "../../geometry/core/coreOf.ts";
import type { Point, Sphere } from "../../geometry/shapes.ts";
import { distance, sub } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { point, segment } from "../draw.ts";
import { decimalsToTellApart } from "../format.ts";
import { exact } from "../quantities.ts";
import type { WithinRadiusSteps } from "../routines/closest.ts";
import type { Pair } from "../routines/lines.ts";
import { radiiPicture } from "./radii.ts";
import { centreSymbol, spoke, sumOfSquares } from "./terms.ts";
import { asBall } from "./views.ts";

/** For a point or a sphere, and the other shape's closest point q. */
export function withinRadiusSteps(
  context: StepContext,
  shape: Point | Sphere,
  symbol = centreSymbol(context),
): WithinRadiusSteps {
  const { tex } = context;
  const words = context.words.closestPoint;
  const { center, radius } = asBall(shape);
  const norm = tex`\lVert \A{${symbol}} - \B{q} \rVert`;
  return {
    compare(q) {
      const [d, offset] = [distance(center, q), sub(center, q)];
      const marks = [
        point(center, "a"),
        point(q, "b", "q"),
        ...(context.isZero(d) ? [] : [segment(center, q, context.tone, `d = ${context.text(d)}`)]),
        ...spoke(context, center, radius, q, "a"),
      ];
      if (shape.kind === "point")
        return {
          words: wording(words.measure, context.hit ? "inside" : "apart"),
          values: { distance: exact(d) },
          formula: [
            tex`d = ${norm} = \lVert ${offset} \rVert = ${d}`,
            context.verdict(context.hit ? "d = 0" : tex`${d} > 0`),
          ],
          marks,
        };
      return {
        words: wording(words.compareRadius, context.outcome(d, radius)),
        formula: [
          tex`d^2 = ${norm}^2 = ${sumOfSquares(context, offset)} = ${context.square(d)}`,
          tex`\A{r}^2 = \A{${radius}}^2 = ${context.square(radius)}`,
          context.versus(d, radius, 2),
        ],
        marks,
      };
    },
  };
}

/** For the closest points p and q of the two shapes' cores, each of which may have a radius. */
export function leastDistanceStep(context: StepContext, { p, q }: Pair, symbol = "p"): Draft {
  const { tex } = context;
  const words = context.words.leastDistance;
  const [ra, rb] = context.shapes.map((shape) => (shape.kind === "triangleMesh" ? 0 : radiusOf(shape))) as [
    number,
    number,
  ];
  const sum = ra + rb;
  const d = context.hit ? Math.min(distance(p, q), sum) : distance(p, q);
  const outcome = context.outcome(d, sum);
  const picture = radiiPicture(context, { center: p, radius: ra }, { center: q, radius: rb });
  const decimals = outcome === "touching" ? undefined : decimalsToTellApart(d, sum);
  const step = (said: Draft["words"], ...radii: string[]): Draft => ({
    words: said,
    values: {
      distance: { value: d, noise: context.hit ? context.noise : 0, decimals },
      radii: exact(sum, decimals),
    },
    formula: [tex`d = \lVert \A{${symbol}} - \B{q} \rVert = ${d}`, ...radii, context.versus(d, sum)],
    marks: [...picture.ruler, ...picture.radii],
  });
  if (sum === 0) return step(wording(words.noRadius, context.hit ? "meeting" : "apart"));
  if (ra === 0) return step(wording(words.oneRadius, outcome), tex`\B{r} = \B{${rb}}`);
  if (rb === 0) return step(wording(words.oneRadius, outcome), tex`\A{r} = \A{${ra}}`);
  return step(
    wording(words.twoRadii, outcome),
    tex`\A{r_\nameA} + \B{r_\nameB} = \A{${ra}} + \B{${rb}} = ${sum}`,
  );
}
