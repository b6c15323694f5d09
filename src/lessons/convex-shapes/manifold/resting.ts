import { Quaternion, Vector3 } from "three";
import { manifold, obb, type OBB } from "../../../geometry/index.ts";
import { add, along, cross, dot, length, normalize, scale, sub, type Vec3 } from "../../../vector.ts";

export const FRAMES = 40;
/** Long steps, so that what a game shows as a shiver can be seen. */
export const SECONDS = 0.08;
const GRAVITY = 9.8;
/** An overlap this shallow is left alone, which keeps the box in contact from frame to frame. */
const SLOP = 0.03;
/** The share of its spin that the box keeps from one frame to the next. */
const DAMPING = 0.7;
const ITERATIONS = 20;

export interface Frame {
  readonly box: OBB;
  /** Where the floor pushes on it. */
  readonly points: readonly Vec3[];
}

/** A cube of mass 1 on a floor that pushes at the first `count` points of each manifold. There is no friction. */
export function simulate(floor: OBB, start: OBB, count: number): Frame[] {
  const inertia = (2 / 3) * start.halfSize[0] ** 2;
  const frames: Frame[] = [];
  let [box, velocity, spin]: [OBB, Vec3, Vec3] = [start, [0, 0, 0], [0, 0, 0]];
  for (let frame = 0; frame <= FRAMES; frame++) {
    const { normal = [0, 1, 0], points = [] } = manifold(floor, box) ?? {};
    const used = points.slice(0, count);
    frames.push({ box, points: used.map(({ pointB }) => pointB) });

    velocity = add(velocity, [0, -GRAVITY * SECONDS, 0]);
    spin = scale(spin, DAMPING);
    const pushes = used.map(() => 0);
    for (let i = 0; i < ITERATIONS * used.length; i++) {
      const which = i % used.length;
      const { pointB, distance } = used[which]!;
      const lever = cross(sub(pointB, box.center), normal);
      const wanted = (0.3 * Math.max(0, -distance - SLOP)) / SECONDS;
      const needed = (wanted - dot(velocity, normal) - dot(spin, lever)) / (1 + dot(lever, lever) / inertia);
      // A floor can push, but never pull.
      const push = Math.max(needed, -pushes[which]!);
      pushes[which]! += push;
      velocity = along(velocity, normal, push);
      spin = along(spin, lever, push / inertia);
    }
    const turn = new Quaternion().setFromAxisAngle(new Vector3(...normalize(spin)), length(spin) * SECONDS);
    const quaternion = turn.multiply(new Quaternion(...box.quaternion));
    box = obb({ center: along(box.center, velocity, SECONDS), halfSize: box.halfSize, quaternion });
  }
  return frames;
}

/** How far the box leans from upright, in degrees. */
export const leanOf = ({ axes }: OBB): number => (180 / Math.PI) * Math.acos(Math.min(1, axes[1][1]));

/** How far it leans to the right, or to the left if negative. */
export const sidewaysLeanOf = ({ axes }: OBB): number => (180 / Math.PI) * Math.asin(axes[1][0]);
