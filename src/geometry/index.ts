export {
  aabb,
  capsule,
  hull,
  obb,
  plane,
  point,
  ray,
  segment,
  sphere,
  triangle,
  triangleMesh,
} from "./construct.ts";
export { ShapeError } from "./fields.ts";
export type {
  AxisCandidate,
  Contact,
  Interval,
  Manifold,
  ManifoldPoint,
  RayHit,
  SweepHit,
} from "./results.ts";
export type {
  AABB,
  Capsule,
  Hull,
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
  TriangleMesh,
} from "./shapes.ts";
export type { Vec3, Vec3Input } from "./vector.ts";
export { closestPoint } from "./closestPoint.ts";
export { contact } from "./contact/contact.ts";
export { intersects, pairTest } from "./intersects.ts";
export { interval, overlapOnAxis, project } from "./interval.ts";
export { manifold, manifolds } from "./manifold/manifold.ts";
export { raycast } from "./raycast/raycast.ts";
export { separatingAxes } from "./separatingAxes.ts";
export { support } from "./support.ts";
export { sweep } from "./sweep/sweep.ts";
export { barycentric, planeFromTriangle } from "./triangle.ts";
