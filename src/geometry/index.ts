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
