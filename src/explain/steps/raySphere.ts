import type { Ray, Sphere } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { dashed, endless, point, segment, thick } from "../draw.ts";
import { pure } from "../quantities.ts";
import { lineAlong } from "../routines/lines.ts";
import { projection } from "./pointLine.ts";
import { spoke } from "./terms.ts";
import { pointAt } from "./views.ts";

export type RaySphereSteps = {
  project(offset: Vec3, m: number): Draft;
  approach(q: Vec3, d: number): Draft;
  chord(m: number, d: number): Draft;
  roots(m: number, d: number): Draft;
};

export function raySphereSteps(context: StepContext, shape: Ray, { center, radius }: Sphere): RaySphereSteps {
  const { tex } = context;
  const words = context.words.twoRoots;
  const ray = lineAlong(shape);
  // At a tangent, the root of a rounding error would show as a tiny chord.
  const isTangent = (d: number): boolean => d >= radius - context.noise;
  const halfChord = (d: number): number => (isTangent(d) ? 0 : Math.sqrt((radius - d) * (radius + d)));

  return {
    project: (offset, m) => ({
      words: wording(words.project, "sentence"),
      formula: [
        tex`m = (\B{c} - \A{o}) \cdot \A{u}`,
        tex`m = ${offset} \cdot \A{${pure(ray.direction)}} = ${m}`,
      ],
      marks: [...projection(context, ray, center, m, "m", "a"), point(pointAt(ray, m), "ink", "q")],
    }),
    approach(q, d) {
      const wide = d > radius;
      const comparison = wide
        ? tex`${d} > ${radius}`
        : isTangent(d)
          ? tex`${radius} = ${radius}`
          : tex`${d} < ${radius}`;
      return {
        words: wording(words.distance, wide ? "beyond" : "within"),
        formula: [
          tex`d = \lVert q - \B{c} \rVert = \lVert ${q} - \B{${center}} \rVert = ${d}`,
          tex`\B{r} = \B{${radius}}`,
          wide ? context.verdict(comparison) : comparison,
        ],
        marks: [
          point(center, "b"),
          point(q, "ink", "q"),
          segment(center, q, wide ? "gap" : "ink", `d = ${context.text(d)}`),
          ...spoke(context, center, radius, q, "b"),
        ],
      };
    },
    chord(m, d) {
      const h = halfChord(d);
      const [q, entry] = [pointAt(ray, m), pointAt(ray, m - h)];
      return {
        words: wording(words.chord, "sentence"),
        formula: [
          tex`(t - m)^2 + d^2 = \B{r}^2 \quad \Rightarrow \quad t = m \pm h`,
          tex`h = \sqrt{\B{r}^2 - d^2} = \sqrt{\B{${radius}}^2 - ${h === 0 ? radius : d}^2} = ${h}`,
        ],
        marks: [
          { kind: "polygon", points: [center, q, entry], tone: "muted" },
          segment(center, q, "ink", "d"),
          segment(center, entry, "b", "r"),
          thick(entry, q, "a", `h = ${context.text(h)}`),
        ],
      };
    },
    roots(m, d) {
      const h = halfChord(d);
      const [enter, leave] = [m - h, m + h];
      const onSurface = context.isZero(enter) || context.isZero(leave);
      const test = context.hit ? tex`t_2 = ${Math.max(leave, 0)} \ge 0` : tex`t_2 = ${leave} < 0`;
      return {
        words: wording(
          words.roots,
          !context.hit
            ? "behind"
            : onSurface
              ? "onSurface"
              : h === 0
                ? "tangent"
                : enter < 0
                  ? "inside"
                  : "ahead",
        ),
        formula: [
          tex`t_1 = m - h = ${m} - ${h} = ${enter}`,
          tex`t_2 = m + h = ${m} + ${h} = ${leave}`,
          context.verdict(test),
        ],
        marks: [
          ...(enter < 0 ? [endless(ray.origin, ray.direction, "muted")] : []),
          context.hit
            ? thick(pointAt(ray, Math.max(enter, 0)), pointAt(ray, leave), "hit")
            : dashed(pointAt(ray, enter), pointAt(ray, leave), "gap"),
          point(pointAt(ray, enter), enter < -context.noise ? "muted" : "hit", `t₁ = ${context.text(enter)}`),
          point(pointAt(ray, leave), context.hit ? "hit" : "muted", `t₂ = ${context.text(leave)}`),
        ],
      };
    },
  };
}
