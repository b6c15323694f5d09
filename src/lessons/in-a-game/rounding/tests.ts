import { TOLERANCE } from "../../../geometry/precision.ts";
import { cross, dot, normalize, sub, type Vec3 } from "../../../vector.ts";

export type Corners = readonly [a: Vec3, b: Vec3, c: Vec3];

/** Three ways to ask whether `p` lies in the plane of a triangle. */
export function inPlane([a, b, c]: Corners, p: Vec3, epsilon: number): Record<Test, boolean> {
  const n = normalize(cross(sub(b, a), sub(c, a)));
  const s = dot(n, sub(p, a));
  const L = Math.max(...[a, b, c, p].flat().map(Math.abs)); // The largest coordinate.
  return {
    exact: s === 0,
    fixed: Math.abs(s) <= epsilon,
    relative: Math.abs(s) <= TOLERANCE * L,
  };
}

export const TESTS = ["exact", "fixed", "relative"] as const;
export type Test = (typeof TESTS)[number];

export const TEST_NAMES: Record<Test, string> = { exact: "s = 0", fixed: "|s| ≤ ε", relative: "|s| ≤ τL" };
