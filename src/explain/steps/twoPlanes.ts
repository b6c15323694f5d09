import type { Plane } from "../../geometry/shapes.ts";
import { add, along, cross, distance, dot, length, scale, unit, type Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { endless, point, pointer, segment, thick } from "../draw.ts";
import type { Mark } from "../marks.ts";
import { exact, pure } from "../quantities.ts";
import { EPSILON } from "../routines/basics.ts";

export type TwoPlanesSteps = {
  cross(u: Vec3): Draft;
  parallel(u: Vec3): Draft;
  compare(sign: number, gap: number): Draft;
};

export function twoPlanesSteps(context: StepContext, a: Plane, b: Plane): TwoPlanesSteps {
  const { tex } = context;
  const words = context.words.crossedNormals;
  const [footA, footB] = [scale(a.normal, a.distance), scale(b.normal, b.distance)];
  // Planes have no size of their own, so the arrows go by how far apart they pass the origin.
  const spread = distance(footA, footB);
  const size = context.isZero(spread) ? context.unit : Math.max(0.3 * context.unit, 0.45 * spread);
  const product = pure(context.cross(a.normal, b.normal));
  const crossRow = tex`u = \A{${pure(a.normal)}} \times \B{${pure(b.normal)}} = ${product}`;
  const { title, opposite, [context.hit ? "same" : "apart"]: verdict } = words.compare;
  const isParallel = (u: Vec3): boolean => length(u) < EPSILON;

  /** The point of the shared line that is nearest to the origin. */
  const onBoth = (u: Vec3): Vec3 =>
    scale(add(scale(cross(b.normal, u), a.distance), scale(cross(u, a.normal), b.distance)), 1 / dot(u, u));

  /** From the shared line if that is in view, and else each from its own plane. */
  function vectors(u: Vec3): Mark[] {
    const shared = !isParallel(u) && length(onBoth(u)) < 3 * context.unit + length(footA) ? onBoth(u) : null;
    const aside = along(footB, context.beside(b.normal), 0.6 * size);
    return [
      pointer(shared ?? footA, a.normal, size, "a", "n"),
      pointer(shared ?? aside, b.normal, size, "b", "n"),
      ...(isParallel(u) || context.normal ? [] : [pointer(shared ?? footA, u, size, "ink", "u")]),
    ];
  }

  return {
    cross: (u) => ({
      words: wording(words.cross, "sentence"),
      formula: [tex`u = \A{n_\nameA} \times \B{n_\nameB}`, crossRow],
      marks: vectors(u),
    }),
    parallel(u) {
      const sine = length(u);
      const row = tex`\lVert u \rVert = \lVert ${product} \rVert = ${pure(sine)}`;
      if (isParallel(u))
        return {
          words: [...wording(words.parallel, "parallel"), ...context.asParallel(sine)],
          formula: [crossRow, row],
          marks: vectors(u),
        };
      return {
        words: wording(words.parallel, "crossing"),
        formula: [crossRow, row, context.verdict(tex`${exact(sine)} > 0`)],
        marks: [...vectors(u), endless(onBoth(u), unit(u) ?? u, "hit", "thin")],
      };
    },
    compare: (sign, gap) => ({
      words: sign < 0 ? [title, opposite, verdict] : [title, verdict],
      formula: [
        tex`\lvert \A{d_\nameA} ${sign < 0 ? "+" : "-"} \B{d_\nameB} \rvert = ` +
          (sign < 0
            ? tex`\lvert \A{${a.distance}} + \B{${b.distance}} \rvert = ${gap}`
            : tex`\lvert \A{${a.distance}} - \B{${b.distance}} \rvert = ${gap}`),
        context.versus(gap, 0),
      ],
      marks: [
        point(footA, "a", `d = ${context.text(a.distance)}`),
        point(footB, "b", `d = ${context.text(b.distance)}`),
        segment([0, 0, 0], footA, "muted"),
        ...(context.hit
          ? []
          : [
              thick(
                footA,
                footB,
                "gap",
                context.words.labels.gapOf.text({ length: context.text(exact(gap)) }),
              ),
            ]),
      ],
    }),
  };
}
