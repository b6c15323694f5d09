import type {
  AABBInput,
  CapsuleInput,
  HullInput,
  OBBInput,
  PlaneInput,
  PointInput,
  RayInput,
  SegmentInput,
  SphereInput,
  ThreePlane,
  TriangleInput,
  TriangleMeshInput,
} from "./inputs.ts";
import { makeShape as make } from "./makeShape.ts";
import { including } from "./posed/included.ts";
import { lists } from "./posed/lists.ts";
import { queries } from "./posed/queries.ts";
import { rays } from "./posed/rays.ts";
import type {
  AABB,
  Capsule,
  Hull,
  OBB,
  Plane,
  Point,
  Ray,
  Segment,
  Sphere,
  Triangle,
  TriangleMesh,
} from "./shapes.ts";

export type * from "./inputs.ts";

/** The constructor of any kind, hulls and meshes too, with all that asking about one needs. */
export const makeShape = /* @__PURE__ */ including({ lists, queries, rays }, make);
const makePosed = /* @__PURE__ */ including({ lists }, make);

export function point(fields: PointInput): Point {
  return make("point", fields);
}

export function segment(fields: SegmentInput): Segment {
  return make("segment", fields);
}

export function ray(fields: RayInput): Ray {
  return make("ray", fields);
}

export function plane(fields: ThreePlane): Plane;
export function plane(fields: PlaneInput): Plane;
export function plane(fields: PlaneInput | ThreePlane): Plane {
  return make("plane", fields);
}

export function triangle(fields: TriangleInput): Triangle {
  return make("triangle", fields);
}

export function sphere(fields: SphereInput): Sphere {
  return make("sphere", fields);
}

export function capsule(fields: CapsuleInput): Capsule {
  return make("capsule", fields);
}

export function aabb(fields: AABBInput): AABB {
  return make("aabb", fields);
}

export function obb(fields: OBBInput): OBB {
  return make("obb", fields);
}

export function hull(fields: HullInput): Hull {
  return makePosed("hull", fields);
}

export function triangleMesh(fields: TriangleMeshInput): TriangleMesh {
  return makePosed("triangleMesh", fields);
}
