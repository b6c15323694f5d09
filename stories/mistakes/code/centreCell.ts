import type { Sphere } from "../../../src/geometry/index.ts";
import {
  cellsOf,
  cellSize,
  intersects,
  share,
} from "./helpers.ts";

export function faulty(a: Sphere, b: Sphere): boolean {
  const size = cellSize(a, b);
  const entered = (ball: Sphere): string[] =>
    cellsOf(ball.center, 0, size);
  return share(entered(a), entered(b)) && intersects(a, b);
}

export function mended(a: Sphere, b: Sphere): boolean {
  const size = cellSize(a, b);
  const entered = (ball: Sphere): string[] =>
    cellsOf(ball.center, ball.radius, size);
  return share(entered(a), entered(b)) && intersects(a, b);
}
