import type { OBB } from "../../../src/geometry/index.ts";
import { fifteenAxes, overlap, shadow } from "./helpers.ts";

export function faulty(a: OBB, b: OBB): boolean {
  for (const axis of fifteenAxes(a, b)) {
    const shadowA = shadow(a, axis);
    const shadowB = shadow(a, axis);
    if (!overlap(shadowA, shadowB)) return false;
  }
  return true;
}

export function mended(a: OBB, b: OBB): boolean {
  for (const axis of fifteenAxes(a, b)) {
    const shadowA = shadow(a, axis);
    const shadowB = shadow(b, axis);
    if (!overlap(shadowA, shadowB)) return false;
  }
  return true;
}
