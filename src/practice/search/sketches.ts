import type { ConvexKind } from "../../geometry/shapes.ts";

/** A shape written out: its kind and its fields. */
export type Sketch = readonly [ConvexKind, object];
export type SketchedPair = readonly [Sketch, Sketch];

/** Those of the listed pairs that have these kinds, in this order. */
export const ofKinds = (
  list: readonly SketchedPair[],
  kindA: ConvexKind,
  kindB: ConvexKind,
): SketchedPair[] =>
  list
    .flatMap(([p, q]) => [[p, q] as const, [q, p] as const])
    .filter(([a, b]) => a[0] === kindA && b[0] === kindB);
