// oxlint-disable import/default -- Vite gives a ?raw import its default export
import { formatNumber } from "../../../src/explain/format.ts";
import { formatTerms } from "../../../src/lessons/kit/numbers.ts";
import type { Mark } from "../../../src/explain/marks.ts";
import { intersects, type Ray, type Triangle } from "../../../src/geometry/index.ts";
import { add, cross, dot, sub } from "../../../src/geometry/vector.ts";
import * as epsilonCode from "../code/fixedEpsilon.ts";
import epsilonSource from "../code/fixedEpsilon.ts?raw";
import { planeHit, weights } from "../code/helpers.ts";
import * as noSumCode from "../code/noSum.ts";
import noSumSource from "../code/noSum.ts?raw";
import * as zeroCode from "../code/zeroWeights.ts";
import zeroSource from "../code/zeroWeights.ts?raw";
import { PHANTOM, type Mistake } from "../mistake.ts";
import { cornerLabels } from "./points.ts";

const TRIANGLE = { kind: "triangle", a: [-1, 0, 1], b: [1, 0, 1], c: [-1, 0, -1] } as const;

function falseHit(code: Mistake<Ray, Triangle>["code"], ray: Ray, triangle: Triangle): Mark[] {
  const at = planeHit(ray, triangle);
  if (!at || !code.faulty(ray, triangle) || intersects(ray, triangle)) return [];
  return [{ kind: "point", at, ...PHANTOM, label: "false hit" }];
}

/** A sentence about the weights of the point where the ray meets the triangle's plane. */
function aboutWeights(
  ray: Ray,
  triangle: Triangle,
  sentence: (beta: string, gamma: string, sum: string) => string,
): string {
  const p = planeHit(ray, triangle);
  if (!p) return "The ray does not meet the triangle's plane.";
  const [beta, gamma] = weights(p, triangle);
  const [first, second] = formatTerms([beta, gamma]);
  return sentence(first!, second!, formatNumber(beta + gamma, 1e-9));
}

export const zeroWeights: Mistake<Ray, Triangle> = {
  code: zeroCode,
  source: zeroSource,
  preset: {
    description: "A ray that meets a triangle's plane well outside the triangle.",
    shapes: {
      ray: { kind: "ray", label: "ray", origin: [0.5, 1.5, 0], direction: [1, -1, 0] },
      triangle: TRIANGLE,
    },
    view: [0.1, 0.7, 1],
    target: [0.5, 0.3, 0],
  },
  fault:
    "The weights are worked out and thrown away, so the check sees the zeros that they started as. Aim the ray anywhere at the ground: it always “hits”.",
  mend: "Zeros are the weights of corner a, which is always in the triangle. The check means something once it gets the weights of p.",
  evidence: (ray, triangle, say) =>
    aboutWeights(
      ray,
      triangle,
      (beta, gamma) => say`It checks β = 0 and γ = 0. The real weights are β = ${beta} and γ = ${gamma}.`,
    ),
  marksAlone: true,
  marks: (ray, triangle) => [...falseHit(zeroCode, ray, triangle), ...cornerLabels(triangle)],
};

export const noSum: Mistake<Ray, Triangle> = {
  code: noSumCode,
  source: noSumSource,
  preset: {
    description: "A ray that misses a triangle, and hits the other half of its parallelogram.",
    shapes: {
      ray: { kind: "ray", label: "ray", origin: [0.6, 1.2, -0.6], direction: [0, -1, 0] },
      triangle: TRIANGLE,
    },
    view: [0.1, 0.7, 1],
  },
  fault:
    "Each weight is checked to lie between 0 and 1, but their sum is not. Move the ray about: the faulty test accepts all of the red half too.",
  mend: "The third weight is α = 1 − β − γ. To ask for β + γ ≤ 1 is to ask for α ≥ 0, which is the edge from b to c.",
  evidence: (ray, triangle, say) =>
    aboutWeights(
      ray,
      triangle,
      (beta, gamma, sum) => say`β = ${beta} and γ = ${gamma}. It never looks at their sum, ${sum}.`,
    ),
  marksAlone: true,
  marks(ray, triangle) {
    const { a, b, c } = triangle;
    return [
      { kind: "polygon", points: [b, add(b, sub(c, a)), c], ...PHANTOM },
      ...falseHit(noSumCode, ray, triangle),
      ...cornerLabels(triangle),
    ];
  },
};

export const fixedEpsilon: Mistake<Ray, Triangle> = {
  code: epsilonCode,
  source: epsilonSource,
  preset: {
    description: "A ray that goes straight through a triangle less than a thousandth of a unit across.",
    shapes: {
      ray: { kind: "ray", label: "ray", origin: [0.0002, 0.0006, -0.0002], direction: [0, -1, 0] },
      triangle: { kind: "triangle", a: [0, 0, 0], b: [0.0008, 0, 0], c: [0, 0, -0.0008] },
    },
  },
  scale: 0.001,
  fault:
    "The sides ab and ac are 0.0008 long, so the determinant is tiny even for a ray that comes head on. Drag b outwards until the triangle is large enough to exist.",
  mend: "The determinant grows with both sides, so the threshold must too. What is left to compare is an angle, whatever the unit of length.",
  evidence({ direction }, { a, b, c }, say) {
    const size = Math.abs(dot(sub(b, a), cross(direction, sub(c, a))));
    return size > 1e-6
      ? say`|det| = ${formatNumber(size)}, which is above 1e−6.`
      : say`|det| = ${formatNumber(size)}, which is not above 1e−6: “parallel”.`;
  },
  marks: (_, triangle) => cornerLabels(triangle),
};
