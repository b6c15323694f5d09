import { makeShape } from "../../geometry/makeShape.ts";
import type { ConvexKind, ConvexShape } from "../../geometry/shapes.ts";
import { fieldsOf } from "./edit.ts";
import type { Pair } from "./scene.ts";
import { ofKinds, type Sketch, type SketchedPair } from "./sketches.ts";

const diagonal: Sketch = { kind: "segment", start: [-2, 0, 0], end: [0, 2, 0] };
const diagonalRay: Sketch = { kind: "ray", origin: [-2, 0, 0], direction: [1, 1, 0] };
const cube = { halfSize: [1, 1, 1] };

// Some touches need a slant. In these the rounding is nil or the same on both sides of each comparison.
const TOUCHES: readonly SketchedPair[] = [
  // Grazing an edge: the line leaves one slab just as it enters the other.
  [diagonal, { kind: "aabb", ...cube }],
  [diagonal, { kind: "obb", ...cube }],
  [diagonalRay, { kind: "aabb", ...cube }],
  [diagonalRay, { kind: "obb", ...cube }],
  // Crossing at other than a right angle.
  [diagonal, { kind: "segment", start: [-2, 1, 0], end: [2, 1, 0] }],
  [diagonal, { kind: "ray", origin: [2, 1, 0], direction: [-1, 0, 0] }],
  [
    { kind: "point", position: [0, 0, 0] },
    { kind: "triangle", a: [-1, -1, -1], b: [1, 1, -1], c: [0, 0, 1] },
  ],
];

/** The shape with x, y and z taken round `steps` places, and mirrored in the origin if `sign` is −1. */
function variant({ kind, ...fields }: Sketch, steps: number, sign: number): ConvexShape {
  const turned = fieldsOf(makeShape(kind, fields)).map(([field, value]) => {
    if (typeof value === "number" || field === "quaternion" || field === "halfSize") return [field, value];
    return [field, value.map((_, i) => sign * value[(i + steps) % 3]!)];
  });
  return makeShape(kind, Object.fromEntries(turned));
}

export function slantedTouches(kindA: ConvexKind, kindB: ConvexKind): Pair[] {
  return ofKinds(TOUCHES, kindA, kindB).flatMap(([a, b]) =>
    [0, 1, 2].flatMap((steps) =>
      [1, -1].map((sign): Pair => [variant(a, steps, sign), variant(b, steps, sign)]),
    ),
  );
}

/**
 * Parallel planes at a slant, whose normals differ in their last digits. Those lie either side of a midpoint between
 * two 32-bit floats, so that they differ as floats too.
 */
export function slantedPlanes(kindA: ConvexKind, kindB: ConvexKind): Pair[] {
  if (kindA !== "plane" || kindB !== "plane") return [];
  return [0.6, 0.8, 2 / 3, 6 / 7].flatMap((near) => {
    const tie = Math.fround(near) + 2 ** -25;
    const [below, above] = [-1, 1].map((side) => [tie + side * 1e-15, Math.sqrt(1 - tie * tie), 0]);
    return [0, 1, 2].flatMap((steps) =>
      [1, -1].map((sign): Pair => [
        variant({ kind: "plane", normal: below!, distance: 0 }, steps, 1),
        variant({ kind: "plane", normal: above!, distance: 1 }, steps, sign),
      ]),
    );
  });
}
