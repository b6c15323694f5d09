// The listed scenes of tightest.json, in each way of giving them that a threshold could tell apart.
import { makeShape } from "../../geometry/makeShape.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { ConvexKind, ConvexShape } from "../../geometry/shapes.ts";
import { turned, withField } from "./edit.ts";
import type { Pair } from "./scene.ts";
import { ofKinds, type SketchedPair } from "./sketches.ts";
import data from "./tightest.json" with { type: "json" };

const LISTED = data.groups.flatMap(({ pairs }) => pairs as unknown as SketchedPair[]);

/** The same shape starting from each of its corners, since a threshold may guard only one. */
function relabelled(shape: ConvexShape): ConvexShape[] {
  if ("start" in shape) return [shape, { ...shape, start: shape.end, end: shape.start }];
  if (shape.kind !== "triangle") return [shape];
  const { a, b, c } = shape;
  return [shape, { ...shape, a: b, b: c, c: a }, { ...shape, a: c, b: a, c: b }];
}

/** Quarter turns about these axes, one after another, put a cube in each of its 24 poses. */
const AXES_OF_TURNS = [0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 2, 0, 0, 2, 0, 1, 2, 0, 0, 0, 2, 1];

function quarterTurned(shape: ConvexShape, axis: number): ConvexShape {
  const [i, j] = [(axis + 1) % 3, (axis + 2) % 3];
  const next = turned(shape, WORLD_AXES[i]!, WORLD_AXES[j]!);
  if (next.kind !== "aabb") return next;
  const { halfSize } = next;
  return withField(
    next,
    "halfSize",
    halfSize.map((half, k) => (k === axis ? half : halfSize[i + j - k]!)),
  );
}

/** GJK's path hangs on its first corner, so its scenes come in every turn: one suits any fixed direction to start in. */
const inEveryTurn = (pair: Pair): Pair[] =>
  AXES_OF_TURNS.map((axis) => (pair = [quarterTurned(pair[0], axis), quarterTurned(pair[1], axis)]));

export const tightestScenes = (kindA: ConvexKind, kindB: ConvexKind): Pair[] =>
  ofKinds(LISTED, kindA, kindB).flatMap(([p, q]) => {
    const [a, b] = [makeShape(kindA, p), makeShape(kindB, q)];
    if (kindA === "hull" || kindB === "hull") return inEveryTurn([a, b]);
    return relabelled(a).flatMap((first) => relabelled(b).map((second): Pair => [first, second]));
  });
