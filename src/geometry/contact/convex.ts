import type { Contact } from "../results.ts";
import type { ConvexShape } from "../shapes.ts";
import { negate } from "../vector.ts";
import { coreContact } from "./cores.ts";
import { planeContact } from "./planes.ts";
import { rayRayContact } from "./rays.ts";

export function convexContact(a: ConvexShape, b: ConvexShape): Contact {
  if (a.kind === "plane") return planeContact(a, b);
  if (b.kind === "plane") {
    const { relation, distance, normal, pointA, pointB } = planeContact(b, a);
    return { relation, distance, normal: negate(normal), pointA: pointB, pointB: pointA };
  }
  return a.kind === "ray" && b.kind === "ray" ? rayRayContact(a, b) : coreContact(a, b);
}

/** The verdict that holds for every pair, however close the call. The fast tests fall back on it. */
export const inContact = (a: ConvexShape, b: ConvexShape): boolean =>
  convexContact(a, b).relation !== "separate";
