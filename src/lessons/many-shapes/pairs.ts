import { intersects, type Sphere } from "../../geometry/index.ts";

/** Gets each pair that may meet, once, by the shapes' places in their list. */
export type Visit = (i: number, j: number) => void;

export function everyPair(count: number, visit: Visit): void {
  for (let i = 0; i < count; i++) for (let j = 0; j < i; j++) visit(i, j);
}

export interface Tests {
  /** The pairs that got the exact test, and those of them that meet. */
  readonly tested: readonly (readonly [number, number])[];
  readonly met: readonly (readonly [number, number])[];
}

/** Runs the exact test on each pair that a broad phase hands on. */
export function testsOf(balls: readonly Sphere[], broadPhase: (visit: Visit) => void): Tests {
  const [tested, met]: [[number, number][], [number, number][]] = [[], []];
  broadPhase((i, j) => {
    tested.push([i, j]);
    if (intersects(balls[i]!, balls[j]!)) met.push([i, j]);
  });
  return { tested, met };
}
