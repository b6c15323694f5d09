import type { Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { inequality, pure } from "../quantities.ts";
import { pointAt, type Ball, type Line } from "../routines/views.ts";
import { raySphere as words } from "../words/rays.ts";
import { dashed, endless, point, segment, thick } from "./draw.ts";
import { projection } from "./sphereLine.ts";
import { spoke } from "./terms.ts";

export type RaySphereSteps = {
  project(offset: Vec3, m: number): Draft;
  approach(q: Vec3, d: number): Draft;
  chord(m: number, d: number, h: number): Draft;
  roots(m: number, d: number, h: number): Draft;
};

export function raySphereSteps(pen: StepContext, ray: Line, { center, radius }: Ball): RaySphereSteps {
  const { tex } = pen;
  // At a tangent, the root of the slack would show as a tiny chord.
  const halfChord = (d: number, h: number): number => (pen.isZero(d - radius) ? 0 : h);

  return {
    project: (offset, m) => ({
      words: words.project,
      formula: [
        tex`m = (\B{c} - \A{o}) \cdot \A{u}`,
        tex`m = ${offset} \cdot \A{${pure(ray.direction)}} = ${m}`,
      ],
      marks: [...projection(pen, ray, center, m, "m", "a"), point(pointAt(ray, m), "ink", "q")],
    }),
    approach(q, d) {
      const wide = d > radius + pen.slack;
      const comparison =
        !wide && pen.isZero(d - radius) ? tex`${radius} = ${radius}` : inequality(d, radius, pen.noise);
      return {
        words: wide ? words.wide : words.within,
        formula: [
          tex`d = \lVert q - \B{c} \rVert = \lVert ${q} - \B{${center}} \rVert = ${d}`,
          tex`\B{r} = \B{${radius}}`,
          wide ? pen.verdict(comparison) : comparison,
        ],
        marks: [
          point(center, "b"),
          point(q, "ink", "q"),
          segment(center, q, wide ? "gap" : "ink", `d = ${pen.text(d)}`),
          ...spoke(pen, center, radius, q, "b"),
        ],
      };
    },
    chord(m, d, raw) {
      const h = halfChord(d, raw);
      const [q, entry] = [pointAt(ray, m), pointAt(ray, m - h)];
      return {
        words: words.chord,
        formula: [
          tex`(t - m)^2 + d^2 = \B{r}^2 \quad \Rightarrow \quad t = m \pm h`,
          tex`h = \sqrt{\B{r}^2 - d^2} = \sqrt{\B{${radius}}^2 - ${d}^2} = ${h}`,
        ],
        marks: [
          { kind: "polygon", points: [center, q, entry], tone: "muted" },
          segment(center, q, "ink", "d"),
          segment(center, entry, "b", "r"),
          thick(entry, q, "a", `h = ${pen.text(h)}`),
        ],
      };
    },
    roots(m, d, raw) {
      const h = halfChord(d, raw);
      const [enter, leave] = [m - h, m + h];
      const onSurface = pen.isZero(enter) || pen.isZero(leave);
      const test = pen.hit ? tex`t_2 = ${Math.max(leave, 0)} \ge 0` : `t_2 = ${inequality(leave, 0, 0)}`;
      return {
        words:
          words[
            !pen.hit ? "behind" : onSurface ? "surface" : h === 0 ? "tangent" : enter < 0 ? "inside" : "two"
          ],
        formula: [
          tex`t_1 = m - h = ${m} - ${h} = ${enter}`,
          tex`t_2 = m + h = ${m} + ${h} = ${leave}`,
          pen.verdict(test),
        ],
        marks: [
          ...(enter < 0 ? [endless(ray.origin, ray.direction, "muted")] : []),
          pen.hit
            ? thick(pointAt(ray, Math.max(enter, 0)), pointAt(ray, leave), "hit")
            : dashed(pointAt(ray, enter), pointAt(ray, leave), "gap"),
          point(pointAt(ray, enter), enter < -pen.noise ? "muted" : "hit", `t₁ = ${pen.text(enter)}`),
          point(pointAt(ray, leave), pen.hit ? "hit" : "muted", `t₂ = ${pen.text(leave)}`),
        ],
      };
    },
  };
}
