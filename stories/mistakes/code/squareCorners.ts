import type {
  AABB,
  Capsule,
} from "../../../src/geometry/index.ts";
import { sub } from "../../../src/geometry/vector.ts";
import { ballAt, grown, sweep } from "./helpers.ts";

export function faulty(path: Capsule, box: AABB): boolean {
  const { start, end, radius } = path;
  const move = sub(end, start);
  const centre = ballAt(start, 0);
  const hit = sweep(centre, grown(box, radius), move);
  return hit !== null;
}

export function mended(path: Capsule, box: AABB): boolean {
  const { start, end, radius } = path;
  const move = sub(end, start);
  const ball = ballAt(start, radius);
  const hit = sweep(ball, box, move);
  return hit !== null;
}
