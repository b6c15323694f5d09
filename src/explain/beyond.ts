// The last step, where the textbook method is wrong or cannot run.
import { contact } from "../geometry/contact/contact.ts";
import { raycast } from "../geometry/raycast/raycast.ts";
import type { Shape } from "../geometry/shapes.ts";
import type { Draft, Limit, StepContext } from "./context.ts";
import { point, segment } from "./draw.ts";
import type { Mark } from "./marks.ts";
import { exact } from "./quantities.ts";
import { isSliver } from "./steps/corners.ts";

/** The likeliest cause of a wrong answer that no step saw coming. */
function limitOf({ shapes, tookForParallel }: StepContext): Limit {
  const some = (test: (shape: Shape) => boolean): boolean => shapes.some(test);
  if (some(({ kind }) => kind === "triangleMesh")) return "triangles";
  if (some((shape) => shape.kind === "triangle" && isSliver(shape))) return "sliver";
  return tookForParallel ? "parallel" : "close";
}

/** `answer` is the method's. A mesh's contact may take long, so that step keeps the `marks` of the one before. */
export function beyondStep(
  context: StepContext,
  answer: boolean,
  limit: Limit | undefined,
  marks: readonly Mark[],
): Draft {
  const { hit, shapes, tex } = context;
  const words = context.words.limits;
  const found = shapes[1].kind === "triangleMesh" ? null : contact(...shapes);
  const why = limit === undefined || limit === "close" ? limitOf(context) : limit;
  const judged = answer === hit ? words.isRight : answer ? words.saysHit : words.saysMiss;
  const [ray, other] = shapes[0].kind === "ray" ? shapes : shapes.toReversed();
  const entry = found && ray.kind === "ray" && raycast(ray, other!);
  const gap = found && exact(found.distance);
  return {
    words: [words.title, words.why[why], judged, hit ? words.meet : words.apart],
    formula: [context.verdict(hit ? "d \\le 0" : gap ? tex`d = ${gap} > 0` : "d > 0")],
    marks: !found
      ? marks
      : hit
        ? [
            entry
              ? point(entry.point, "hit", `t = ${context.text(entry.distance)}`)
              : point(found.pointA, "hit"),
          ]
        : [
            point(found.pointA, "a"),
            point(found.pointB, "b"),
            segment(found.pointA, found.pointB, "gap", `d = ${context.text(gap!)}`),
          ],
  };
}
