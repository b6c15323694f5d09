import { along, cross, perpendicular, scale, sub, unit, type Vec3 } from "../geometry/vector.ts";

/** Where a form's origin and its unit axes go. */
export interface Placement {
  readonly at: Vec3;
  readonly x: Vec3;
  readonly y: Vec3;
  readonly z: Vec3;
}

export const spanning = (at: Vec3, x: Vec3, y: Vec3, z: Vec3): Placement => ({ at, x, y, z });

/** Turns a form's z to `direction`, with `radius` across it and `depth` along it. */
export function facing(at: Vec3, direction: Vec3, radius: number, depth = radius): Placement {
  const z = unit(direction) ?? [0, 1, 0];
  const x = perpendicular(z);
  return spanning(at, scale(x, radius), scale(cross(z, x), radius), scale(z, depth));
}

/** Turns a form's z straight up, so that a disc or a ring lies level. */
export const level = (at: Vec3, radius: number): Placement =>
  spanning(at, [0, 0, radius], [radius, 0, 0], [0, radius, 0]);

const NONE: Vec3 = [0, 0, 0];

export const between = (start: Vec3, end: Vec3): Placement => spanning(start, sub(end, start), NONE, NONE);

export const onCorners = (a: Vec3, b: Vec3, c: Vec3): Placement => spanning(a, sub(b, a), sub(c, a), NONE);

/** Where a point of a form goes. */
export const place = ({ at, x, y, z }: Placement, p: Vec3): Vec3 =>
  along(along(along(at, x, p[0]), y, p[1]), z, p[2]);
