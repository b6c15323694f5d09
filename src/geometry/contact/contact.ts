import { checkShape } from "../fields.ts";
import { meshContact } from "../mesh/queries.ts";
import type { Contact } from "../results.ts";
import type { Shape } from "../shapes.ts";
import { convexContact } from "./convex.ts";

/** How two shapes stand to each other: their signed distance, its direction, and a point on each. */
export function contact(a: Shape, b: Shape): Contact {
  checkShape("contact", "a", a);
  checkShape("contact", "b", b);
  if (a.kind === "triangleMesh" || b.kind === "triangleMesh") return meshContact(a, b).result;
  return convexContact(a, b);
}
