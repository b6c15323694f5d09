import { capsule, contact, sweep, type Capsule, type Contact, type Shape } from "../../../geometry/index.ts";
import { least } from "../../../geometry/vector.ts";
import { add, along, dot, length, scale, sub, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";

export const TALL = 1.8;
/** How far the character sinks for each unit that it walks, until something holds it up. */
const GRAVITY = 0.3;
const PASSES = 8;
/** How much thinner than the body its sweep is. */
const SKIN = 1e-6;

export const bodyAt = (feet: Vec3, radius: number): Capsule =>
  capsule({ start: add(feet, [0, radius, 0]), end: add(feet, [0, TALL - radius, 0]), radius });

export interface Move {
  /** Where the feet are at first, and after each step. */
  readonly trail: readonly Vec3[];
  /** The first contact with each wall that has pushed back. */
  readonly pushes: ReadonlyMap<Shape, Contact>;
}

/** The nearby place where the body is clear of every wall, or `null` if it is wedged. */
export function pushOut(
  feet: Vec3,
  radius: number,
  walls: readonly Shape[],
  pushes: Map<Shape, Contact>,
): Vec3 | null {
  // Leaving one wall can mean entering another, so go round again.
  for (let pass = 0; pass < PASSES; pass++) {
    let clear = true;
    for (const wall of walls) {
      const found = contact(wall, bodyAt(feet, radius));
      if (found.relation !== "overlapping") continue;
      feet = along(feet, found.normal, -found.distance);
      if (!pushes.has(wall)) pushes.set(wall, found);
      clear = false;
    }
    if (clear) return feet;
  }
  return null;
}

export function moveAndSlide(
  start: Vec3,
  wish: Vec3,
  steps: number,
  radius: number,
  walls: readonly Shape[],
): Move {
  const stride = scale(wish, 1 / steps);
  const pushes = new Map<Shape, Contact>();
  let feet = pushOut(start, radius, walls, new Map()) ?? start;
  const trail = [feet];
  for (let step = 0; step < steps; step++) {
    const [x, y, z] = add(feet, stride);
    const fallen = Math.max(0, y - GRAVITY * length(stride));
    feet = pushOut([x, fallen, z], radius, walls, pushes) ?? feet;
    trail.push(feet);
  }
  return { trail, pushes };
}

/** The whole move at once: go as far as is free, and turn what is left along the wall. */
export function sweepAndSlide(start: Vec3, wish: Vec3, radius: number, walls: readonly Shape[]): Move {
  const pushes = new Map<Shape, Contact>();
  let feet = pushOut(start, radius, walls, new Map()) ?? start;
  const trail = [feet];
  for (let pass = 0; pass < PASSES && length(wish) > NOISE; pass++) {
    // What it only rests on would be hit at time 0, and hide the rest of that mesh.
    const thinner = capsule({ ...bodyAt(feet, radius), radius: radius - SKIN });
    const hits = walls.flatMap((wall) => sweep(thinner, wall, wish) ?? []);
    if (hits.length === 0) return { trail: [...trail, add(feet, wish)], pushes };
    const { time, normal } = least(hits, (hit) => hit.time);
    feet = pushOut(along(feet, wish, time), radius, walls, pushes) ?? feet;
    trail.push(feet);
    wish = scale(along(wish, normal, -dot(wish, normal)), 1 - time);
  }
  return { trail, pushes };
}

export const RADIUS = 0.5;

export const wallsOf = (scene: LessonState): Shape[] =>
  Object.keys(scene.preset.shapes)
    .map((id) => scene.shape(id))
    .filter(({ kind }) => kind !== "point");

/** The character cannot fly, so a point that a slider has lifted stands for the floor under it. */
function under(scene: LessonState, id: string): Vec3 {
  const [x, , z] = scene.shape(id, "point").position;
  return [x, 0, z];
}

export const startOf = (scene: LessonState): Vec3 => under(scene, "start");
export const goalOf = (scene: LessonState): Vec3 => under(scene, "goal");
export const wishOf = (scene: LessonState): Vec3 => sub(goalOf(scene), startOf(scene));
/** A case with no steps to set sweeps its move. */
export const isSwept = (scene: LessonState): boolean => !scene.preset.dials;
export const moveOf = (scene: LessonState): Move =>
  isSwept(scene)
    ? sweepAndSlide(startOf(scene), wishOf(scene), RADIUS, wallsOf(scene))
    : moveAndSlide(startOf(scene), wishOf(scene), scene.dial("steps"), RADIUS, wallsOf(scene));
