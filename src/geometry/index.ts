export { aabb, capsule, obb, plane, point, ray, segment, sphere, triangle } from "./construct.ts";
export { ShapeError } from "./fields.ts";
export type { AxisCandidate, Contact, Interval, RayHit } from "./results.ts";
export type {
  AABB,
  Capsule,
  Kind,
  OBB,
  Plane,
  Point,
  Quaternion,
  Ray,
  Segment,
  Shape,
  Sphere,
  Triangle,
} from "./shapes.ts";
export type { Vec3, Vec3Input } from "./vector.ts";
export { closestPoint } from "./closestPoint.ts";
export { contact } from "./contact/contact.ts";
export { intersects, pairTest } from "./intersects.ts";
export { interval, overlapOnAxis, project } from "./interval.ts";
export { raycast } from "./raycast/raycast.ts";
export { separatingAxes } from "./separatingAxes.ts";
export { barycentric, planeFromTriangle } from "./triangle.ts";
