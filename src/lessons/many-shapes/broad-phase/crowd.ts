import { MathUtils } from "three";
import { obb, type OBB } from "../../../geometry/index.ts";
import { along, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";

export const MOST_BOXES = 500;
/** The half sizes of the space in which the boxes' centres move. */
export const ROOM: Vec3 = [5, 2, 3];

export interface Crowd {
  readonly count: number;
  readonly halfSize: Vec3;
}

export const crowdOf = (scene: LessonState): Crowd => ({
  count: scene.dial("count"),
  halfSize: [scene.dial("length") / 2, scene.dial("width") / 2, scene.dial("width") / 2],
});

// Seeded, so that every reader sees the same crowd.
const PATHS = Array.from({ length: MOST_BOXES }, (_, i) => {
  if (i === 0) MathUtils.seededRandom(7);
  const random = (size: number): number => size * (2 * MathUtils.seededRandom() - 1);
  const vector = (size: number): Vec3 => [random(size), random(size), random(size)];
  return { phase: vector(2), velocity: vector(0.6), turn: vector(Math.PI), spin: vector(0.5) };
});

/** Runs to and fro between −1 and 1 at a steady speed. */
const bounce = (x: number): number => MathUtils.pingpong(x, 2) - 1;

/** The boxes at a moment. They bounce off the room's sides and pass through each other. */
export function boxesAt({ count, halfSize }: Crowd, seconds: number): OBB[] {
  return PATHS.slice(0, count).map(({ phase, velocity, turn, spin }) => {
    const at = (i: 0 | 1 | 2): number => ROOM[i] * bounce(phase[i] + (velocity[i] * seconds) / ROOM[i]);
    return obb({ center: [at(0), at(1), at(2)], halfSize, rotation: along(turn, spin, seconds) });
  });
}
