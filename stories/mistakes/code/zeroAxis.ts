import type { OBB } from "../../../src/geometry/index.ts";
import { cross } from "../../../src/geometry/vector.ts";
import { normalize, shadowsOverlap } from "./helpers.ts";

export function faulty(a: OBB, b: OBB): boolean {
  const axes = [...a.axes, ...b.axes];
  for (const u of a.axes) {
    for (const v of b.axes) {
      axes.push(normalize(cross(u, v)));
    }
  }
  return axes.every((axis) => shadowsOverlap(a, b, axis));
}

export function mended(a: OBB, b: OBB): boolean {
  const axes = [...a.axes, ...b.axes];
  for (const u of a.axes) {
    for (const v of b.axes) {
      axes.push(cross(u, v));
    }
  }
  return axes.every((axis) => shadowsOverlap(a, b, axis));
}
