import { checkFieldNames } from "./fieldNames.ts";
import {
  quaternionTuple,
  readDirection,
  readEuler,
  readHalfSize,
  readLength,
  readPosition,
  readQuaternion,
  readRadius,
  refuse,
  quote,
  tuple,
} from "./fields.ts";
import type {
  AABBInput,
  CapsuleInput,
  OBBInput,
  PlaneInput,
  PointInput,
  RayInput,
  SegmentInput,
  SphereInput,
  TriangleInput,
} from "./inputs.ts";
import { axesFromQuaternion, quaternionFromEuler } from "./rotation.ts";
import { KINDS } from "./shapes.ts";
import type {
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
import { midpoint, scale, sub, type Vec3 } from "./vector.ts";

export type * from "./inputs.ts";

const readCenter = (kind: Kind, center: unknown = [0, 0, 0]): Vec3 => readPosition(kind, "center", center);

export function point(fields: PointInput): Point {
  checkFieldNames("point", fields);
  return { kind: "point", position: readPosition("point", "position", fields.position) };
}

export function segment(fields: SegmentInput): Segment {
  checkFieldNames("segment", fields);
  const start = readPosition("segment", "start", fields.start);
  return { kind: "segment", start, end: readPosition("segment", "end", fields.end) };
}

export function ray(fields: RayInput): Ray {
  checkFieldNames("ray", fields);
  const origin = readPosition("ray", "origin", fields.origin);
  return { kind: "ray", origin, direction: readDirection("ray", "direction", fields.direction) };
}

export function plane(fields: PlaneInput): Plane {
  checkFieldNames("plane", fields);
  const normal = readDirection("plane", "normal", fields.normal);
  return { kind: "plane", normal, distance: readLength("plane", "distance", fields.distance) };
}

export function triangle(fields: TriangleInput): Triangle {
  checkFieldNames("triangle", fields);
  const corner = (name: "a" | "b" | "c"): Vec3 => readPosition("triangle", name, fields[name]);
  return { kind: "triangle", a: corner("a"), b: corner("b"), c: corner("c") };
}

export function sphere(fields: SphereInput): Sphere {
  checkFieldNames("sphere", fields);
  return {
    kind: "sphere",
    center: readCenter("sphere", fields.center),
    radius: readRadius("sphere", fields.radius),
  };
}

export function capsule(fields: CapsuleInput): Capsule {
  checkFieldNames("capsule", fields);
  const start = readPosition("capsule", "start", fields.start);
  const end = readPosition("capsule", "end", fields.end);
  return { kind: "capsule", start, end, radius: readRadius("capsule", fields.radius) };
}

export function aabb(fields: AABBInput): AABB {
  checkFieldNames("aabb", fields);
  if (fields.min === undefined && fields.max === undefined) {
    return {
      kind: "aabb",
      center: readCenter("aabb", fields.center),
      halfSize: readHalfSize("aabb", fields.halfSize),
    };
  }
  const min = readPosition("aabb", "min", fields.min);
  const max = readPosition("aabb", "max", fields.max);
  const size = sub(max, min);
  if (size.some((side) => side < 0)) refuse("aabb", "min", `must not be above max ${quote(max)}`, min);
  return { kind: "aabb", center: tuple(...midpoint(min, max)), halfSize: tuple(...scale(size, 0.5)) };
}

function readTurn({ rotation, quaternion, axes }: OBBInput): Quaternion {
  if (rotation !== undefined) return readQuaternion("obb", quaternionFromEuler(readEuler("obb", rotation)));
  if (quaternion !== undefined) return readQuaternion("obb", quaternion);
  if (axes !== undefined)
    refuse("obb", "axes", "is derived from rotation or quaternion and cannot be set alone", axes);
  return quaternionTuple(0, 0, 0, 1);
}

export function obb(fields: OBBInput): OBB {
  checkFieldNames("obb", fields);
  const center = readCenter("obb", fields.center);
  const halfSize = readHalfSize("obb", fields.halfSize);
  const quaternion = readTurn(fields);
  return { kind: "obb", center, halfSize, quaternion, axes: axesFromQuaternion(quaternion) };
}

const CONSTRUCTORS = { point, segment, ray, plane, triangle, sphere, capsule, aabb, obb };

/** The constructor of `kind`, for fields that are known only at run time. */
export function makeShape(kind: Kind, fields: object): Shape {
  if (!KINDS.includes(kind)) refuse("shape", "kind", `must be one of ${KINDS.join(", ")}`, kind);
  return (CONSTRUCTORS[kind] as (fields: object) => Shape)(fields);
}
