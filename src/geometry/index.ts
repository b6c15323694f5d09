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
  AnyShape,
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
export { project } from "./interval.ts";
export {
  closestPoint,
  contact,
  interval,
  intersects,
  manifold,
  overlapOnAxis,
  pairTest,
  raycast,
  separatingAxes,
  support,
  sweep,
} from "./publicQueries.ts";
export { barycentric, planeFromTriangle } from "./triangle.ts";
