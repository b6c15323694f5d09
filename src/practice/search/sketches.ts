import type { FieldRecord } from "../../geometry/kinds.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";

/** A shape written out: its kind and its fields. */
export type Sketch = { readonly kind: ConvexKind } & FieldRecord;
export type SketchedPair = readonly [Sketch, Sketch];

/** Those of the listed pairs that have these kinds, in this order. */
export const ofKinds = (
  list: readonly SketchedPair[],
  kindA: ConvexKind,
  kindB: ConvexKind,
): SketchedPair[] =>
  list
    .flatMap(([p, q]) => [[p, q] as const, [q, p] as const])
    .filter(([a, b]) => a.kind === kindA && b.kind === kindB);
