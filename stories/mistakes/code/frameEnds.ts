import type {
  AABB,
  Capsule,
} from "../../../src/geometry/index.ts";
import { sub } from "../../../src/geometry/vector.ts";
import { ballAt, intersects, sweep } from "./helpers.ts";

export function faulty(path: Capsule, wall: AABB): boolean {
  const { start, end, radius } = path;
  const ball = ballAt(start, radius);
  if (intersects(ball, wall)) return true;
  return intersects(ballAt(end, radius), wall);
}

export function mended(path: Capsule, wall: AABB): boolean {
  const { start, end, radius } = path;
  const ball = ballAt(start, radius);
  const move = sub(end, start);
  return sweep(ball, wall, move) !== null;
}
