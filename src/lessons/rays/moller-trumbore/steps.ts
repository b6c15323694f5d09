import { arrow, dashed, endless, point, thick, thin } from "../../../explain/draw.ts";
import { tex, type ExplanationResult, type ExplanationStep, type Mark } from "../../../explain/index.ts";
import { inJavaScript } from "../../../explain/listings/javascript.ts";
import { intersects, type Ray, type Triangle } from "../../../geometry/index.ts";
import { along, cross, dot, sub, type Vec3 } from "../../../vector.ts";
import { inEnglish } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { mollerTrumbore } from "./method.ts";

/** Solves o + t u = a + β e₁ + γ e₂ by Cramer's rule, and stops at the first unknown that is out of range. */
export function explainMollerTrumbore(ray: Ray, triangle: Triangle, say = inEnglish): ExplanationResult {
  const { code, lines, helpersFrom } = inJavaScript("moller-trumbore");
  const { a, b, c } = triangle;
  const [e1, e2] = [sub(b, a), sub(c, a)];
  const at = (x: number, y: number): Vec3 => along(along(a, e1, x), e2, y);
  const paper = [0.25, 0.5, 0.75, 1]
    .flatMap((k) => [thin(at(k, 0), at(k, 1), "muted"), thin(at(0, k), at(1, k), "muted")])
    .map((mark): Mark => ({ ...mark, color: COLORS.border }));
  const edges = [arrow(a, b, "cornerB", "e₁"), arrow(a, c, "cornerC", "e₂")];
  const steps: ExplanationStep[] = [];
  const step = (id: string, title: string, sentence: string, formula: string, marks: Mark[]): void =>
    void steps.push({
      id,
      title: say(title),
      lines: lines[id]!,
      sentence: say(sentence),
      formula,
      marks: [...paper, point(a, "ink", "a"), ...marks],
    });
  const touches = intersects(ray, triangle);
  // The determinant and the two weights, as they are found.
  let [det, beta, gamma] = [0, 0, 0];
  /** The picture shows the whole way to the crossing, before the method has its second part. */
  const crossing = (): Vec3 => along(ray.origin, ray.direction, dot(e2, cross(sub(ray.origin, a), e1)) / det);
  const alongFirst = (): Mark[] => [
    thick(a, at(beta, 0), "cornerB", say`β = ${beta}`),
    point(crossing(), "ink"),
  ];
  const walk = (): Mark[] => [thick(at(beta, 0), crossing(), "cornerC", say`γ = ${gamma}`), ...alongFirst()];
  const missed = (reason: string): string =>
    say(
      touches
        ? "Rounding has pushed it just out of range, so this method says miss. That is a blind spot: the ray does touch the triangle."
        : reason,
    );

  const hit = mollerTrumbore(ray, triangle, {
    edges: () =>
      step(
        "edges",
        "Two edges",
        "The edges e₁ and e₂ are axes for the plane of the triangle, with its corner a as the origin.",
        tex`\tone{cornerB}{e_1} = b - a = ${e1} \\ \tone{cornerC}{e_2} = c - a = ${e2}`,
        edges,
      ),
    determinant(h, value, stops) {
      det = value;
      const unsolved = touches
        ? "It counts as 0, so this method says miss. That is its blind spot: the ray does touch the triangle, edge-on."
        : "It counts as 0: the ray runs along the plane of the triangle, so it misses.";
      step(
        "determinant",
        "The determinant",
        say`The determinant will divide all three unknowns. ${stops ? say(unsolved) : say`It is not 0, so the line of the ray crosses the plane once.`}`,
        tex`h = \tone{a}{u} \times \tone{cornerC}{e_2} = ${h} \\ \det = \tone{cornerB}{e_1} \cdot h = ${det}`,
        edges,
      );
    },
    beta(s, value, stops) {
      beta = value;
      step(
        "beta",
        "Along e₁: β",
        say`β says how far along e₁ the crossing is. ${stops ? missed("It is not from 0 to 1, so the ray misses.") : say`It is from 0 to 1, so go on.`}`,
        tex`s = \tone{a}{o} - a = ${s} \\ \tone{cornerB}{\beta} = \frac{s \cdot h}{\det} = \frac{${beta * det}}{${det}} = ${beta}`,
        [
          endless(at(0, 0.5), e2, "cornerB", "thin"),
          endless(at(1, 0.5), e2, "cornerB", "thin"),
          dashed(at(beta, 0), crossing(), "muted"),
          ...alongFirst(),
        ],
      );
    },
    gamma(q, value, stops) {
      gamma = value;
      const fault = gamma < 0 ? "It is below 0, so the ray misses." : "β + γ is above 1, so the ray misses.";
      step(
        "gamma",
        "Along e₂: γ",
        say`γ says how far along e₂. ${stops ? missed(fault) : say`It is at least 0 and β + γ is at most 1, so the crossing is in the triangle.`}`,
        tex`q = s \times \tone{cornerB}{e_1} = ${q} \\ \tone{cornerC}{\gamma} = \frac{\tone{a}{u} \cdot q}{\det} = \frac{${gamma * det}}{${det}} = ${gamma}`,
        walk(),
      );
    },
    distance: (t) =>
      step(
        "distance",
        "Along the ray: t",
        say`t says how far along the ray. ${t >= 0 ? say`It is not negative, so the ray hits the triangle.` : missed("It is negative: the crossing is behind the start, so the ray misses.")}`,
        tex`\tone{a}{t} = \frac{\tone{cornerC}{e_2} \cdot q}{\det} = \frac{${t * det}}{${det}} = ${t}`,
        [
          ...walk(),
          (t >= 0 ? thick : dashed)(ray.origin, crossing(), "a", say`t = ${t}`),
          point(crossing(), t >= 0 ? "hit" : "ink"),
        ],
      ),
  });
  return {
    method: "Möller–Trumbore",
    title: say`Möller–Trumbore`,
    language: say.language,
    intersects: hit,
    steps,
    code,
    helpersFrom,
    names: { a: say`the ray`, b: say`the triangle` },
    terms: { β: "cornerB", γ: "cornerC", "e₁": "cornerB", "e₂": "cornerC" },
  };
}
