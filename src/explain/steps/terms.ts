// Pieces of formula and picture that several methods share.
import type { Plane } from "../../geometry/shapes.ts";
import { along, sub, unit, type Vec3 } from "../../geometry/vector.ts";
import type { Message } from "../../messages/Message.ts";
import type { StepContext } from "../context.ts";
import { dashed, point, pointer, segment } from "../draw.ts";
import type { Mark, Tone } from "../marks.ts";
import { pure } from "../quantities.ts";
import { signedDistance } from "../routines/closest.ts";

export const sumOfSquares = (context: StepContext, v: Vec3): string =>
  context
    .parts(v)
    .map((part) => context.tex`${part}^2`)
    .join(" + ");

export const sideOf = (context: StepContext, s: number): Message =>
  context.words.sideOfPlane[context.isZero(s) ? "on" : s > 0 ? "front" : "behind"];

export const footOn = (plane: Plane, p: Vec3): Vec3 => along(p, plane.normal, -signedDistance(plane, p));

/** s = n · p − d with its numbers, for a point of the first shape and a plane that is the second. */
export function signedDistanceRows(
  { tex }: StepContext,
  plane: Plane,
  symbol: string,
  p: Vec3,
  s: number,
): [string, string] {
  return [
    tex`s = \B{n} \cdot \A{${symbol}} - \B{d}`,
    tex`s = \B{${pure(plane.normal)}} \cdot \A{${p}} - \B{${plane.distance}} = ${s}`,
  ];
}

/** The plane's normal, drawn a little to one side of the foot of `p` so that it hides nothing. */
export function normalBeside(context: StepContext, plane: Plane, p: Vec3): Mark {
  const start = along(footOn(plane, p), context.beside(plane.normal), 1.2 * context.unit);
  return pointer(start, plane.normal, context.unit, "b", "n");
}

export function dropTo(context: StepContext, plane: Plane, p: Vec3, symbol: string, s: number): Mark[] {
  const foot = footOn(plane, p);
  return [point(p, "a", symbol), dashed(p, foot, "ink", `s = ${context.text(s)}`), point(foot, "ink")];
}

/** A radius, drawn at right angles to the way to `target` so that it hides nothing. */
export function spoke(context: StepContext, center: Vec3, radius: number, target: Vec3, tone: Tone): Mark[] {
  if (radius === 0) return [];
  const end = along(center, context.beside(unit(sub(target, center)) ?? [1, 0, 0]), radius);
  return [segment(center, end, tone, `r = ${context.text(radius)}`)];
}

/** What formulas call the first shape's centre. */
export const centreSymbol = (context: StepContext): string =>
  context.shapes[0].kind === "point" ? "p" : "c";
