import { Matrix4, Quaternion, Vector3 } from "three";
import {
  MAX_LENGTH,
  readDirection,
  readHalfSize,
  readLength,
  readPosition,
  readQuaternion,
  tuple,
} from "../geometry/fields.ts";
import { fieldOf, type FieldRecord } from "../geometry/kinds.ts";
import { readPoints, readVertices } from "../geometry/lists.ts";
import { assemble, type FieldMakers } from "../geometry/makeShape.ts";
import { axesFromQuaternion, WORLD_AXES, type Axes } from "../geometry/rotation.ts";
import type { Kind, Shape, Quaternion as Turn } from "../geometry/shapes.ts";
import {
  add,
  cross,
  dot,
  length,
  maxAbs,
  perpendicular,
  reject,
  scale,
  unit,
  type Vec3,
} from "../geometry/vector.ts";
import { DISTORTION_ALLOWED, stretched } from "./stretched.ts";

const IDENTITY = new Matrix4();

export function transformPoint(p: Vec3, { elements: m }: Matrix4): Vec3 {
  return tuple(
    m[0] * p[0] + m[4] * p[1] + m[8] * p[2] + m[12],
    m[1] * p[0] + m[5] * p[1] + m[9] * p[2] + m[13],
    m[2] * p[0] + m[6] * p[1] + m[10] * p[2] + m[14],
  );
}

export function transformVector([x, y, z]: Vec3, { elements: m }: Matrix4): Vec3 {
  return [m[0] * x + m[4] * y + m[8] * z, m[1] * x + m[5] * y + m[9] * z, m[2] * x + m[6] * y + m[10] * z];
}

const transformAxes = (axes: Axes, matrix: Matrix4): Axes => [
  transformVector(axes[0], matrix),
  transformVector(axes[1], matrix),
  transformVector(axes[2], matrix),
];

function place(kind: Kind, name: string, shape: Shape, _: FieldRecord, matrix: Matrix4): Vec3 {
  const p = transformPoint(fieldOf(shape, name) as Vec3, matrix);
  return maxAbs(p) <= MAX_LENGTH ? p : readPosition(kind, name, p);
}

/** In plain numbers, since a crowd of spheres comes this way in every frame. */
function evenScale({ elements: m }: Matrix4, kind: string): number {
  const x = m[0] * m[0] + m[1] * m[1] + m[2] * m[2];
  const y = m[4] * m[4] + m[5] * m[5] + m[6] * m[6];
  const z = m[8] * m[8] + m[9] * m[9] + m[10] * m[10];
  const shear = Math.max(
    Math.abs(m[0] * m[4] + m[1] * m[5] + m[2] * m[6]),
    Math.abs(m[4] * m[8] + m[5] * m[9] + m[6] * m[10]),
    Math.abs(m[8] * m[0] + m[9] * m[1] + m[10] * m[2]),
  );
  const largest = Math.max(x, y, z);
  // These are squares, which differ by twice the share that the lengths do.
  if (Math.max(shear, (largest - Math.min(x, y, z)) / 2) <= DISTORTION_ALLOWED * largest)
    return Math.sqrt(largest);
  throw new Error(`a parent's uneven scale squashes this ${kind}. Give x, y and z the same scale.`);
}

/** A box that can turn follows its axes. One that cannot grows to hold what it has turned into. */
function halfSizeOf([hx, hy, hz]: Vec3, axes: Axes | undefined, matrix: Matrix4): Vec3 {
  const [x, y, z] = transformAxes(axes ?? WORLD_AXES, matrix);
  const square = (u: Vec3, v: Vec3): boolean =>
    Math.abs(dot(u, v)) <= DISTORTION_ALLOWED * length(u) * length(v);
  if (!(square(x, y) && square(y, z) && square(z, x)))
    throw new Error("a parent's uneven scale shears this box. Scale it evenly, or set halfSize instead.");
  if (axes) return [hx * length(x), hy * length(y), hz * length(z)];
  const span = (i: 0 | 1 | 2): number => Math.abs(x[i]) * hx + Math.abs(y[i]) * hy + Math.abs(z[i]) * hz;
  return [span(0), span(1), span(2)];
}

/** A normal does not transform as a vector does, but two directions in the plane do. */
function normalOf(normal: Vec3, matrix: Matrix4): Vec3 {
  const u = perpendicular(normal);
  const spanned = unit(cross(transformVector(u, matrix), transformVector(cross(normal, u), matrix)));
  if (!spanned) throw new Error("a parent's zero scale collapses this plane.");
  return scale(spanned, matrix.determinant() < 0 ? -1 : 1);
}

const ownAxes = (shape: Shape): Axes => fieldOf(shape, "axes") as Axes;

function turnOf(shape: Shape, matrix: Matrix4): Turn {
  const [u, v, w] = transformAxes(ownAxes(shape), matrix);
  // A zero scale leaves an axis with no direction, and a mirror leaves the three left-handed.
  const x = unit(u) ?? unit(cross(v, w)) ?? perpendicular(add(v, w));
  const y = unit(reject(v, x)) ?? unit(cross(w, x)) ?? perpendicular(x);
  const basis = new Matrix4().makeBasis(new Vector3(...x), new Vector3(...y), new Vector3(...cross(x, y)));
  return readQuaternion(shape.kind, new Quaternion().setFromRotationMatrix(basis).toArray());
}

/** The part of the transform that a pose cannot hold, in the shape's own frame: scale, shear and mirroring. */
function stretchOf(shape: Shape, matrix: Matrix4): Axes {
  const [x, y, z] = axesFromQuaternion(turnOf(shape, matrix));
  const inFrame = (axis: Vec3): Vec3 => [dot(axis, x), dot(axis, y), dot(axis, z)];
  const [u, v, w] = transformAxes(ownAxes(shape), matrix);
  return [inFrame(u), inFrame(v), inFrame(w)];
}

const TRANSFORMS: FieldMakers<Shape, Matrix4> = {
  position: place,
  center: place,
  direction: (kind, name, shape, _, matrix) =>
    readDirection(kind, name, transformVector(fieldOf(shape, name) as Vec3, matrix)),
  normal: (kind, name, shape, _, matrix) =>
    readDirection(kind, name, normalOf(fieldOf(shape, name) as Vec3, matrix)),
  offset(kind, name, shape, made, matrix) {
    const foot = scale(fieldOf(shape, "normal") as Vec3, fieldOf(shape, name) as number);
    return readLength(kind, name, dot(made.normal as Vec3, transformPoint(foot, matrix)));
  },
  radius: (kind, name, shape, _, matrix) =>
    readLength(kind, name, (fieldOf(shape, name) as number) * evenScale(matrix, kind)),
  halfSize: (kind, name, shape, _, matrix) =>
    readHalfSize(kind, halfSizeOf(fieldOf(shape, name) as Vec3, ownAxes(shape), matrix)),
  turn: (_kind, _name, shape, _, matrix) => turnOf(shape, matrix),
  points: (kind, name, shape, _, matrix) =>
    stretched(fieldOf(shape, name) as Vec3[], stretchOf(shape, matrix), (v) => readPoints(kind, name, v)),
  vertices: (kind, name, shape, _, matrix) =>
    stretched(fieldOf(shape, name) as number[], stretchOf(shape, matrix), (v) => readVertices(kind, name, v)),
  indices: (_, name, shape) => fieldOf(shape, name) as number[],
};

/** `shape` under its parents' transform. Throws where the result is not a shape of its kind. */
export function toWorld<S extends Shape>(shape: S, matrix: Matrix4): S {
  return matrix.equals(IDENTITY) ? shape : (assemble(shape.kind, TRANSFORMS, shape, matrix) as S);
}
