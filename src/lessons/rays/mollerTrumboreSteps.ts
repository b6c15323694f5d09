import { arrow, dashed, endless, point, thick, thin } from "../../explain/draw.ts";
import { tex, type ExplanationResult, type ExplanationStep, type Mark } from "../../explain/index.ts";
import { intersects, type Ray, type Triangle } from "../../geometry/index.ts";
import { TOLERANCE } from "../../geometry/precision.ts";
import { along, cross, dot, length, sub } from "../../vector.ts";
import { COLORS } from "../kit/colors.ts";
import { say } from "../kit/numbers.ts";

const CODE = `function intersects(ray, triangle) {
  const e1 = sub(triangle.b, triangle.a);
  const e2 = sub(triangle.c, triangle.a);
  const h = cross(ray.direction, e2);
  const det = dot(e1, h);
  if (Math.abs(det) <= TOLERANCE * length(e1) * length(e2)) return false;
  const s = sub(ray.origin, triangle.a);
  const beta = dot(s, h) / det;
  if (beta < -TOLERANCE || beta > 1 + TOLERANCE) return false;
  const q = cross(s, e1);
  const gamma = dot(ray.direction, q) / det;
  if (gamma < -TOLERANCE || beta + gamma > 1 + TOLERANCE) return false;
  const t = dot(e2, q) / det;
  return t >= -TOLERANCE * length(s);
}

const TOLERANCE = ${TOLERANCE};
const sub = (u, v) => u.map((x, i) => x - v[i]);
const dot = (u, v) => u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
const length = (v) => Math.sqrt(dot(v, v));
const cross = ([x, y, z], [a, b, c]) => [y * c - z * b, z * a - x * c, x * b - y * a];`;

/** Solves o + t u = a + β e₁ + γ e₂ by Cramer's rule, and stops at the first unknown that is out of range. */
export function mollerTrumbore(ray: Ray, triangle: Triangle): ExplanationResult {
  const [{ origin, direction: u }, { a, b, c }] = [ray, triangle];
  const [e1, e2, s] = [sub(b, a), sub(c, a), sub(origin, a)];
  const [h, q] = [cross(u, e2), cross(s, e1)];
  const det = dot(e1, h);
  const [beta, gamma, t] = [dot(s, h) / det, dot(u, q) / det, dot(e2, q) / det];

  const at = (x: number, y: number): typeof a => along(along(a, e1, x), e2, y);
  const paper = [0.25, 0.5, 0.75, 1]
    .flatMap((k) => [thin(at(k, 0), at(k, 1), "muted"), thin(at(0, k), at(1, k), "muted")])
    .map((mark): Mark => ({ ...mark, color: COLORS.border }));
  const edges = [arrow(a, b, "cornerB", "e₁"), arrow(a, c, "cornerC", "e₂")];
  const steps: ExplanationStep[] = [];
  const step = (title: string, lines: number[], sentence: string, formula: string, marks: Mark[]): void =>
    void steps.push({ title, lines, sentence, formula, marks: [...paper, point(a, "ink", "a"), ...marks] });
  const result = (hit: boolean): ExplanationResult => ({
    method: "Möller–Trumbore",
    intersects: hit,
    steps,
    code: CODE,
    helpersFrom: 17,
    names: { a: "the ray", b: "the triangle" },
    terms: { β: "cornerB", γ: "cornerC", "e₁": "cornerB", "e₂": "cornerC" },
  });

  step(
    "Two edges",
    [2, 3],
    "The edges e₁ and e₂ are axes for the plane of the triangle, with its corner a as the origin.",
    tex`\tone{cornerB}{e_1} = b - a = ${e1} \\ \tone{cornerC}{e_2} = c - a = ${e2}`,
    edges,
  );

  const parallel = Math.abs(det) <= TOLERANCE * length(e1) * length(e2);
  const unsolved = intersects(ray, triangle)
    ? "It is 0, so this method says miss. That is its blind spot: the ray does touch the triangle, edge-on."
    : "It is 0: the ray never crosses the plane of the triangle, so it misses.";
  step(
    "The determinant",
    [4, 5, 6],
    `The determinant will divide all three unknowns. ${parallel ? unsolved : "It is not 0, so the line of the ray crosses the plane once."}`,
    tex`h = \tone{a}{u} \times \tone{cornerC}{e_2} = ${h} \\ \det = \tone{cornerB}{e_1} \cdot h = ${det}`,
    edges,
  );
  if (parallel) return result(false);

  const crossing = at(beta, gamma);
  const alongFirst = [thick(a, at(beta, 0), "cornerB", say`β = ${beta}`), point(crossing, "ink")];
  const outOfStrip = beta < -TOLERANCE || beta > 1 + TOLERANCE;
  step(
    "Along e₁: β",
    [7, 8, 9],
    `β says how far along e₁ the crossing is. ${outOfStrip ? "It is not from 0 to 1, so the ray misses." : "It is from 0 to 1, so go on."}`,
    tex`s = \tone{a}{o} - a = ${s} \\ \tone{cornerB}{\beta} = \frac{s \cdot h}{\det} = \frac{${dot(s, h)}}{${det}} = ${beta}`,
    [
      endless(at(0, 0.5), e2, "cornerB", "thin"),
      endless(at(1, 0.5), e2, "cornerB", "thin"),
      dashed(at(beta, 0), crossing, "muted"),
      ...alongFirst,
    ],
  );
  if (outOfStrip) return result(false);

  const walk = [thick(at(beta, 0), crossing, "cornerC", say`γ = ${gamma}`), ...alongFirst];
  const fault =
    gamma < -TOLERANCE ? "It is below 0" : beta + gamma > 1 + TOLERANCE ? "β + γ is above 1" : null;
  step(
    "Along e₂: γ",
    [10, 11, 12],
    `γ says how far along e₂. ${fault ? `${fault}, so the ray misses.` : "It is at least 0 and β + γ is at most 1, so the crossing is in the triangle."}`,
    tex`q = s \times \tone{cornerB}{e_1} = ${q} \\ \tone{cornerC}{\gamma} = \frac{\tone{a}{u} \cdot q}{\det} = \frac{${dot(u, q)}}{${det}} = ${gamma}`,
    walk,
  );
  if (fault) return result(false);

  const ahead = t >= -TOLERANCE * length(s);
  step(
    "Along the ray: t",
    [13, 14],
    `t says how far along the ray. ${ahead ? "It is not negative, so the ray hits the triangle." : "It is negative: the crossing is behind the start, so the ray misses."}`,
    tex`\tone{a}{t} = \frac{\tone{cornerC}{e_2} \cdot q}{\det} = \frac{${dot(e2, q)}}{${det}} = ${t}`,
    [
      ...walk,
      (ahead ? thick : dashed)(origin, crossing, "a", say`t = ${t}`),
      point(crossing, ahead ? "hit" : "ink"),
    ],
  );
  return result(ahead);
}
