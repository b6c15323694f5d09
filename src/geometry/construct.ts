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
import { makeShape } from "./makeShape.ts";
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

export function point(fields: PointInput): Point {
  return makeShape("point", fields);
}

export function segment(fields: SegmentInput): Segment {
  return makeShape("segment", fields);
}

export function ray(fields: RayInput): Ray {
  return makeShape("ray", fields);
}

export function plane(fields: ThreePlane): Plane;
export function plane(fields: PlaneInput): Plane;
export function plane(fields: PlaneInput | ThreePlane): Plane {
  return makeShape("plane", fields);
}

export function triangle(fields: TriangleInput): Triangle {
  return makeShape("triangle", fields);
}

export function sphere(fields: SphereInput): Sphere {
  return makeShape("sphere", fields);
}

export function capsule(fields: CapsuleInput): Capsule {
  return makeShape("capsule", fields);
}

export function aabb(fields: AABBInput): AABB {
  return makeShape("aabb", fields);
}

export function obb(fields: OBBInput): OBB {
  return makeShape("obb", fields);
}

export function hull(fields: HullInput): Hull {
  return makeShape("hull", fields);
}

export function triangleMesh(fields: TriangleMeshInput): TriangleMesh {
  return makeShape("triangleMesh", fields);
}
