import { closestPoint } from "../geometry/closestPoint.ts";
import { coreOf } from "../geometry/core/coreOf.ts";
import type { Plane, Ray, Shape } from "../geometry/shapes.ts";
import { along, cross, distance, mean, perpendicular, unit, dot, type Vec3 } from "../geometry/vector.ts";
import { outlineOf } from "./outline.ts";
import type { Region } from "./painter.ts";

// How much of a shape shows, and where: drawing, handles and the camera all go by these.

export function landmarksOfShape(shape: Shape): Region[] {
  const { points, radius } = outlineOf(shape);
  return points.map((center) => ({ center, radius }));
}

/** A ball of about the shape's size; `null` if it is unbounded. */
export function ballOf(shape: Shape): Region | null {
  if (shape.kind === "ray" || shape.kind === "plane") return null;
  if (shape.kind === "triangleMesh") {
    const { points } = outlineOf(shape);
    const center = mean(points);
    return { center, radius: Math.max(...points.map((p) => distance(p, center))) };
  }
  const core = coreOf(shape);
  const { center, radius } = core.ball();
  return { center, radius: radius + core.radius };
}

/** The length of the arrows that show a ray's direction and a plane's normal. */
export const arrowLength = (region: Region): number => 0.4 * region.radius;

/** Long enough for a ray to cross the whole region before it has faded. */
export const rayLength = (ray: Ray, region: Region): number =>
  distance(ray.origin, region.center) + 2.2 * region.radius;

export function discOf(plane: Plane, region: Region): Region {
  return { center: closestPoint(plane, region.center), radius: 1.55 * region.radius };
}

/** Where a plane's normal stands: off to one side, clear of whatever meets it in the middle. */
export function normalFoot(plane: Plane, region: Region, flat: Vec3 | null): Vec3 {
  const side: Vec3 = flat ? cross(flat, plane.normal) : [-0.9, -0.1, 0.42];
  const inPlane = unit(along(side, plane.normal, -dot(side, plane.normal))) ?? perpendicular(plane.normal);
  return along(discOf(plane, region).center, inPlane, 0.8 * region.radius);
}

/** The largest of 1, 2 and 5 times a power of ten that does not exceed `size`. */
export function roundLength(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([5, 2].find((step) => step * power <= size) ?? 1);
}

/** The side of a square of graph paper, for the length that a pixel covers. */
export const graphStep = (pixel: number): number => roundLength(75 * pixel);
