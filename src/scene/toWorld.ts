import { Matrix4, Quaternion, Vector3 } from "three";
import { aabb, capsule, obb, plane, point, ray, segment, sphere, triangle } from "../geometry/construct.ts";
import type { OBB, Plane, Shape } from "../geometry/shapes.ts";
import { add, cross, dot, length, perpendicular, scale, unit, type Vec3 } from "../geometry/vector.ts";

type Triple = readonly [Vec3, Vec3, Vec3];

const IDENTITY = new Matrix4();
// Transforms often come from models stored in single precision, so this is looser than a query's tolerance.
const DISTORTION_ALLOWED = 1e-6;

export const transformPoint = (p: Vec3, matrix: Matrix4): Vec3 =>
  new Vector3(...p).applyMatrix4(matrix).toArray();

export function transformVector([x, y, z]: Vec3, { elements: m }: Matrix4): Vec3 {
  return [m[0] * x + m[4] * y + m[8] * z, m[1] * x + m[5] * y + m[9] * z, m[2] * x + m[6] * y + m[10] * z];
}

/** `shape` under its parents' transform. Throws where the result is not a shape of its kind. */
export function toWorld(shape: Shape, matrix: Matrix4): Shape {
  if (matrix.equals(IDENTITY)) return shape;
  const place = (p: Vec3): Vec3 => transformPoint(p, matrix);
  switch (shape.kind) {
    case "point":
      return point({ position: place(shape.position) });
    case "segment":
      return segment({ start: place(shape.start), end: place(shape.end) });
    case "ray":
      return ray({ origin: place(shape.origin), direction: transformVector(shape.direction, matrix) });
    case "plane":
      return planeToWorld(shape, matrix);
    case "triangle":
      return triangle({ a: place(shape.a), b: place(shape.b), c: place(shape.c) });
    case "sphere":
      return sphere({ center: place(shape.center), radius: shape.radius * uniformScale(matrix, "sphere") });
    case "capsule": {
      const radius = shape.radius * uniformScale(matrix, "capsule");
      return capsule({ start: place(shape.start), end: place(shape.end), radius });
    }
    case "aabb": {
      const [x, y, z] = unsheared(columns(matrix));
      const reach = (axis: Vec3, half: number): Vec3 =>
        scale([Math.abs(axis[0]), Math.abs(axis[1]), Math.abs(axis[2])], half);
      const [hx, hy, hz] = shape.halfSize;
      return aabb({
        center: place(shape.center),
        halfSize: add(add(reach(x, hx), reach(y, hy)), reach(z, hz)),
      });
    }
    case "obb":
      return obbToWorld(shape, matrix);
  }
}

const columns = ({ elements: m }: Matrix4): Triple => [
  [m[0], m[1], m[2]],
  [m[4], m[5], m[6]],
  [m[8], m[9], m[10]],
];

function atRightAngles([x, y, z]: Triple): boolean {
  const square = (u: Vec3, v: Vec3): boolean =>
    Math.abs(dot(u, v)) <= DISTORTION_ALLOWED * length(u) * length(v);
  return square(x, y) && square(y, z) && square(z, x);
}

function unsheared(axes: Triple): Triple {
  if (atRightAngles(axes)) return axes;
  throw new Error("a parent's uneven scale shears this box. Scale it evenly, or set halfSize instead.");
}

function uniformScale(matrix: Matrix4, kind: string): number {
  const axes = columns(matrix);
  const sizes = axes.map(length);
  const largest = Math.max(...sizes);
  if (atRightAngles(axes) && largest - Math.min(...sizes) <= DISTORTION_ALLOWED * largest) return largest;
  throw new Error(`a parent's uneven scale squashes this ${kind}. Give x, y and z the same scale.`);
}

function planeToWorld({ normal, distance }: Plane, matrix: Matrix4): Plane {
  // A normal does not transform as a vector does, but two directions in the plane do.
  const u = perpendicular(normal);
  const spanned = unit(cross(transformVector(u, matrix), transformVector(cross(normal, u), matrix)));
  if (!spanned) throw new Error("a parent's zero scale collapses this plane.");
  const facing = scale(spanned, matrix.determinant() < 0 ? -1 : 1);
  return plane({ normal: facing, distance: dot(facing, transformPoint(scale(normal, distance), matrix)) });
}

function obbToWorld({ center, halfSize, axes }: OBB, matrix: Matrix4): OBB {
  const [u, v, w] = unsheared([
    transformVector(axes[0], matrix),
    transformVector(axes[1], matrix),
    transformVector(axes[2], matrix),
  ]);
  // A zero scale leaves an axis with no direction, and a mirror leaves the three left-handed.
  const x = unit(u) ?? unit(cross(v, w)) ?? perpendicular(add(v, w));
  const y = unit(v) ?? unit(cross(w, x)) ?? perpendicular(x);
  const basis = new Matrix4().makeBasis(new Vector3(...x), new Vector3(...y), new Vector3(...cross(x, y)));
  return obb({
    center: transformPoint(center, matrix),
    halfSize: [halfSize[0] * length(u), halfSize[1] * length(v), halfSize[2] * length(w)],
    quaternion: new Quaternion().setFromRotationMatrix(basis).toArray(),
  });
}
