import {
  obb,
  sphere,
  type OBB,
  type Plane,
  type Quaternion,
  type Sphere,
  type TriangleMesh,
} from "../../geometry/index.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import { add, along, cross, dot, length, normalize, scale, sub, type Vec3 } from "../../vector.ts";

export interface Body {
  readonly shape: Sphere | OBB | Plane | TriangleMesh;
  readonly center: Vec3;
  readonly turn: Quaternion;
  /** 0 for what nothing can move. */
  readonly inverseMass: number;
  /** About each of its own axes. */
  readonly inverseInertia: Vec3;
  velocity: Vec3;
  /** Along the axis that it turns about, in radians a second. */
  spin: Vec3;
}

export const ZERO: Vec3 = [0, 0, 0];

/** Inertia is the mass times its mean squared distance from the axis. */
export function inertiaOf(shape: Sphere | OBB, mass: number): Vec3 {
  if (shape.kind === "sphere") return scale([1, 1, 1], 0.4 * mass * shape.radius ** 2);
  // From -h to h, the mean of x² is h² / 3.
  const [x, y, z] = shape.halfSize;
  return scale([y * y + z * z, x * x + z * z, x * x + y * y], mass / 3);
}

export function bodyOf(shape: Sphere | OBB, mass: number, velocity = ZERO): Body {
  const [x, y, z] = inertiaOf(shape, mass);
  const turn: Quaternion = shape.kind === "obb" ? shape.quaternion : [0, 0, 0, 1];
  return {
    shape,
    center: shape.center,
    turn,
    inverseMass: 1 / mass,
    inverseInertia: [1 / x, 1 / y, 1 / z],
    velocity,
    spin: ZERO,
  };
}

export function fixed(shape: Body["shape"]): Body {
  return {
    shape,
    center: ZERO,
    turn: [0, 0, 0, 1],
    inverseMass: 0,
    inverseInertia: ZERO,
    velocity: ZERO,
    spin: ZERO,
  };
}

/** A point of a body moves with its centre, and round it: v + ω × r. */
export const velocityAt = (body: Body, point: Vec3): Vec3 =>
  add(body.velocity, cross(body.spin, sub(point, body.center)));

/** The spin I⁻¹ (r × j) that an impulse gives. On each of the body's own axes, I is one number. */
export function spinFrom(body: Body, point: Vec3, impulse: Vec3): Vec3 {
  const twist = cross(sub(point, body.center), impulse);
  const axes = body.shape.kind === "obb" ? body.shape.axes : WORLD_AXES;
  return axes.reduce((spin, axis, i) => along(spin, axis, dot(twist, axis) * body.inverseInertia[i]!), ZERO);
}

/** Wherever it lands, an impulse j changes the centre's velocity by j / m. */
export function strike(body: Body, point: Vec3, impulse: Vec3): void {
  body.velocity = along(body.velocity, impulse, body.inverseMass);
  body.spin = add(body.spin, spinFrom(body, point, impulse));
}

/** A turn by θ about u is the quaternion (u sin θ/2, cos θ/2). It multiplies the old one from the left. */
export function moved(body: Body, seconds: number): Body {
  const { shape } = body;
  if (body.inverseMass === 0 || !(shape.kind === "sphere" || shape.kind === "obb")) return body;
  const half = (length(body.spin) * seconds) / 2;
  const [u, c] = [scale(normalize(body.spin), Math.sin(half)), Math.cos(half)];
  const [x, y, z, w] = body.turn;
  const v: Vec3 = [x, y, z];
  const turn: Quaternion = [...along(along(cross(u, v), u, w), v, c), c * w - dot(u, v)];
  const center = along(body.center, body.velocity, seconds);
  const next =
    shape.kind === "obb"
      ? obb({ center, halfSize: shape.halfSize, quaternion: turn })
      : sphere({ center, radius: shape.radius });
  return { ...body, shape: next, center, turn };
}
