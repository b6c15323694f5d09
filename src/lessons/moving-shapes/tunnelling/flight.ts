import { intersects, sphere, sweep, type AABB, type Sphere } from "../../../geometry/index.ts";
import { along, type Vec3 } from "../../../vector.ts";

export interface Flight {
  /** Where the bullet is at the end of each frame. */
  readonly ends: readonly Vec3[];
  readonly stopped: boolean;
}

/** Moves, and then asks whether the bullet is in the wall. */
export function flyTesting(bullet: Sphere, wall: AABB, step: Vec3, frames: number): Flight {
  const ends: Vec3[] = [];
  while (ends.length < frames) {
    bullet = sphere({ ...bullet, center: along(bullet.center, step, 1) });
    ends.push(bullet.center);
    if (intersects(bullet, wall)) return { ends, stopped: true };
  }
  return { ends, stopped: false };
}

/** Asks how much of the step is free, and then moves that far. */
export function flySweeping(bullet: Sphere, wall: AABB, step: Vec3, frames: number): Flight {
  const ends: Vec3[] = [];
  while (ends.length < frames) {
    const hit = sweep(bullet, wall, step);
    bullet = sphere({ ...bullet, center: along(bullet.center, step, hit?.time ?? 1) });
    ends.push(bullet.center);
    if (hit) return { ends, stopped: true };
  }
  return { ends, stopped: false };
}
