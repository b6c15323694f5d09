import { checkShape } from "../fields.ts";
import { posed } from "../posed/included.ts";
import type { Contact } from "../results.ts";
import type { AnyShape, ConvexShape } from "../shapes.ts";
import { negate } from "../vector.ts";
import { coreContact } from "./cores.ts";
import { planeContact } from "./planes.ts";
import { rayRayContact } from "./rays.ts";

/** How two shapes stand to each other: their signed distance, its direction, and a point on each. */
export function contact(a: AnyShape, b: AnyShape): Contact {
  checkShape("contact", "a", a);
  checkShape("contact", "b", b);
  if (a.kind === "triangleMesh" || b.kind === "triangleMesh")
    return posed.queries.meshContact(a, b, contact).result;
  if (a.kind === "plane") return planeContact(a, b);
  if (b.kind === "plane") {
    const { relation, distance, normal, pointA, pointB } = planeContact(b, a);
    return { relation, distance, normal: negate(normal), pointA: pointB, pointB: pointA };
  }
  return a.kind === "ray" && b.kind === "ray" ? rayRayContact(a, b) : coreContact(a, b);
}

/** The verdict that holds for every pair, however close the call. The fast tests fall back on it. */
export const inContact = (a: ConvexShape, b: ConvexShape): boolean => contact(a, b).relation !== "separate";
