// A scene is fair when no right solution can get it wrong by rounding: every comparison that decides it
// is either far from a tie, or made of numbers on which floating point is exact.
import { contact, separatingAxes } from "../../geometry/index.ts";
import type { Contact } from "../../geometry/results.ts";
import type { ConvexShape } from "../../geometry/shapes.ts";
import { sizeOf } from "../../geometry/tolerance.ts";
import { cross, dot, length, type Vec3 } from "../../geometry/vector.ts";
import { lengthsOf } from "./edit.ts";
import { anchorOf, directionsOf, sidesOf, facePlanesOf, isOnAxis, normalsOf } from "./features.ts";
import type { Pair } from "./scene.ts";

/** A gap or an overlap of this much is clear, even to a solution with a generous epsilon. */
export const CLEAR_DISTANCE = 0.02;
export const CLEAR_ANGLE = 0.05;
export const SMALLEST_SIZE = 0.05;
export const SHORTEST_EDGE = 0.25;
/** The greatest radius or half size that is drawn, and half the longest edge. */
export const GREATEST_SIZE = 10;
/** A limit times this is on its fair side, after rounding too. */
export const JUST_OVER = 1.002;
const ROUNDING = 1e-15;

/** The least clear gap or overlap. In 32 bits, a difference of squares loses a thousandth of the scene's size. */
export const clearanceFor = ([a, b]: Pair): number =>
  Math.max(CLEAR_DISTANCE, sizeOf(a) / 1000, sizeOf(b) / 1000);

/** The pair's contact if it is fair to ask about it, otherwise `null`. */
export function fairContact([a, b]: Pair, strict: boolean): Contact | null {
  if (!isWellShaped(a, strict) || !isWellShaped(b, strict)) return null;
  if (!parallelsAreFair(a, b, strict) || !slideIsFair(a, b, strict) || !slideIsFair(b, a, strict))
    return null;
  const found = contact(a, b);
  if (Math.abs(found.distance) >= clearanceFor([a, b])) return found;
  return found.relation === "touching" && touchIsExact(a, b, found) ? found : null;
}

/** Never nearly collapsed, and collapsed outright only at the strict level. */
function isWellShaped(shape: ConvexShape, strict: boolean): boolean {
  const reaches = (least: number) => (size: number) => size >= least || (strict && size === 0);
  if ("radius" in shape && !reaches(SMALLEST_SIZE)(shape.radius)) return false;
  if ("halfSize" in shape) return shape.halfSize.every(reaches(SMALLEST_SIZE));
  if (shape.kind === "hull") {
    const widths = facePlanesOf(shape).map(({ distances: [low, high] }) => high! - low!);
    const isSolid = shape.surface.faces.length > 2;
    const sizes = [...sidesOf(shape).map(length), ...(isSolid ? widths : [0])];
    return sizes.every(reaches(SMALLEST_SIZE));
  }
  const edges = sidesOf(shape);
  const lengths = edges.map(length);
  if (!lengths.every(reaches(SHORTEST_EDGE))) return false;
  if (shape.kind !== "triangle") return true;
  const longest = Math.max(...lengths);
  return reaches(0.1 * longest ** 2)(length(cross(edges[0]!, edges[1]!)));
}

/** Edges, and faces, are plainly not parallel, or parallel along x, y or z, where cross products are exact. */
function parallelsAreFair(a: ConvexShape, b: ConvexShape, strict: boolean): boolean {
  const isFair = (u: Vec3, v: Vec3): boolean => {
    const angle = length(cross(u, v));
    return angle >= CLEAR_ANGLE || (strict ? angle < ROUNDING : isOnAxis(u) && isOnAxis(v));
  };
  return [directionsOf, normalsOf].every((of) => {
    const others = of(b);
    return of(a).every((u) => others.every((v) => isFair(u, v)));
  });
}

/** A line that runs along a face does so exactly, and lies in its plane only at the strict level. */
function slideIsFair(line: ConvexShape, other: ConvexShape, strict: boolean): boolean {
  const [direction, ...more] = directionsOf(line);
  if (!direction || more.length > 0) return true;
  return facePlanesOf(other).every(({ normal, distances }) => {
    const slope = Math.abs(dot(direction, normal));
    if (slope >= CLEAR_ANGLE) return true;
    if (strict) return slope === 0;
    const height = dot(normal, anchorOf(line));
    const isOffPlane = distances.every((distance) => Math.abs(height - distance) >= CLEAR_DISTANCE);
    return slope === 0 && (isOnAxis(direction) || isOnAxis(normal)) && isOffPlane;
  });
}

/** Lined up with x, y and z on a grid of quarters, with nothing to divide by but powers of two. */
function isSquare(shape: ConvexShape): boolean {
  // GJK divides in every round, so no touch of a hull is exact for it.
  if (shape.kind === "hull") return false;
  if (!lengthsOf(shape).every((value) => Number.isInteger(value * 4))) return false;
  if (shape.kind === "plane") return isOnAxis(shape.normal);
  if (shape.kind === "ray") return isOnAxis(shape.direction);
  if (shape.kind === "aabb") return true;
  if (shape.kind === "obb") return shape.quaternion.every((part) => Number.isInteger(part * 2));
  const isExact = (edge: Vec3): boolean => isOnAxis(edge) && Number.isInteger(Math.log2(length(edge) || 1));
  const edges = sidesOf(shape);
  if (shape.kind !== "triangle") return edges.every(isExact);
  const legs = edges.filter(isExact).map(length);
  return legs.length === 3 || (legs.length === 2 && legs[0] === legs[1]);
}

/** Square shapes, whose touch does not hang on a slanted direction, which would take a square root. */
function touchIsExact(a: ConvexShape, b: ConvexShape, { normal }: Contact): boolean {
  if (!isSquare(a) || !isSquare(b)) return false;
  if ([a, b].some((shape) => "radius" in shape && shape.radius > 0)) return isOnAxis(normal);
  const hasAxes = (shape: ConvexShape) => shape.kind === "triangle" || "halfSize" in shape;
  if (!hasAxes(a) || !hasAxes(b)) return true;
  return separatingAxes(a, b).every(
    ({ axis, gap }) => axis === null || isOnAxis(axis) || gap < -CLEAR_DISTANCE,
  );
}
