import type { Triangle } from "../../geometry/shapes.ts";
import { cross, distance, length, mean, sub, type Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { arrow, cornerDots, pointer } from "../draw.ts";
import type { Mark } from "../marks.ts";
import { pure } from "../quantities.ts";
import { EPSILON } from "../routines/basics.ts";

/** Each corner with its weight, and the edge opposite it. */
export const CORNERS = [
  { name: "a", tone: "cornerA", letter: "α", tex: "\\U{\\alpha}", paint: "\\U", from: "b", to: "c" },
  { name: "b", tone: "cornerB", letter: "β", tex: "\\V{\\beta}", paint: "\\V", from: "c", to: "a" },
  { name: "c", tone: "cornerC", letter: "γ", tex: "\\W{\\gamma}", paint: "\\W", from: "a", to: "b" },
] as const;

export const longestSide = ({ a, b, c }: Triangle): number =>
  Math.max(distance(a, b), distance(b, c), distance(c, a));

/** The plane that the triangle lies in. */
export const planeMark = (triangle: Triangle, normal: Vec3): Mark => ({
  kind: "plane",
  through: mean([triangle.a, triangle.b, triangle.c]),
  normal,
  radius: 0.8 * longestSide(triangle),
  tone: "b",
});

const widthOf = (t: Triangle): number => length(cross(sub(t.b, t.a), sub(t.c, t.a))) / (longestSide(t) || 1);

/** So thin that its plain cross product is mostly rounding. */
export const isSliver = (triangle: Triangle): boolean => widthOf(triangle) <= EPSILON * longestSide(triangle);

export function normalStep(context: StepContext, triangle: Triangle, normal: Vec3): Draft | null {
  const n = widthOf(triangle) > context.slack ? normal : null;
  if (n && context.normal) return null;
  const { a, b, c } = triangle;
  const [u, v] = [sub(b, a), sub(c, a)];
  const product = { value: context.cross(u, v), noise: context.slack * longestSide(triangle) };
  return {
    words: wording(context.words.triangleNormal, n ? "found" : "collinear"),
    formula: [
      context.tex`(b - a) \times (c - a) = \B{${u}} \times \B{${v}} = ${product}`,
      ...(n ? [context.tex`\B{n} = \B{${pure(n)}}`] : []),
    ],
    marks: [
      ...cornerDots(triangle),
      arrow(a, b, "b"),
      arrow(a, c, "b"),
      ...(n ? [pointer(mean([a, b, c]), n, context.unit, "ink", "n")] : []),
    ],
  };
}

/** The corners' colours, mixed in these shares. */
export function blend([alpha, beta, gamma]: Vec3): string {
  const mix = (a: number, b: number, c: number): number => Math.round(alpha * a + beta * b + gamma * c);
  return `rgb(${mix(235, 0, 50)}, ${mix(45, 190, 70)}, ${mix(25, 110, 245)})`;
}
