import type { Kind } from "../geometry/shapes.ts";

/** Each kind's component. */
export const TAGS = {
  point: "Point",
  segment: "Segment",
  ray: "Ray",
  plane: "Plane",
  triangle: "Triangle",
  sphere: "Sphere",
  capsule: "Capsule",
  aabb: "AABB",
  obb: "OBB",
} as const satisfies Record<Kind, string>;

/** What a sentence calls each kind. */
export const NOUNS: Readonly<Record<Kind, string>> = {
  point: "point",
  segment: "segment",
  ray: "ray",
  plane: "plane",
  triangle: "triangle",
  sphere: "sphere",
  capsule: "capsule",
  aabb: "AABB",
  obb: "OBB",
};
