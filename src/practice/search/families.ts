import type { ConvexKind, ConvexShape } from "../../geometry/shapes.ts";
import { scale, sub } from "../../geometry/vector.ts";
import { moved, scaled, withField } from "./edit.ts";
import { middleOf } from "./features.ts";
import { atDistance, joined, nudged, type Aim } from "./placement.ts";
import type { Random } from "./random.ts";
import { collapsed, looseShape, randomAxis, randomDirection, squareShape } from "./randomShapes.ts";
import type { Pair } from "./scene.ts";

/** Draws a pair of one sort. It need not be fair: that is judged afterwards. */
export type Family = () => Pair;

/** The sorts of scene in which mistakes hide. One that is listed twice is drawn twice as often. */
export function families(
  kindA: ConvexKind,
  kindB: ConvexKind,
  random: Random,
): Record<"standard" | "strict", Family[]> {
  const loose: Family = () => [looseShape(kindA, random), looseShape(kindB, random)];
  const square: Family = () => [squareShape(kindA, random), squareShape(kindB, random)];
  const either = ([a, b]: Pair, change: (shape: ConvexShape) => ConvexShape): Pair =>
    random.chance(0.5) ? [change(a), b] : [a, change(b)];

  const aim = (from: number, to: number, reach = 6): Aim => ({
    fraction: () => random.between(from, to),
    direction: () => randomDirection(random),
    reach,
  });
  const atLandmarks: Aim = {
    fraction: () => random.pick([-0.5, 0, 0, 0.25, 0.25, 0.5, 0.5, 1, 1, 1.5]),
    direction: () => randomAxis(random),
    reach: 4,
  };

  const meet = (pair: Pair): Pair => joined(pair, aim(-0.3, 1.2));
  const jostle = (pair: Pair): Pair => nudged(pair, random.vector(-0.5, 0.5));
  const justMiss = (pair: Pair): Pair => atDistance(jostle(meet(pair)), random.between(0.025, 0.25));
  const justHit = (pair: Pair): Pair => atDistance(jostle(meet(pair)), -random.between(0.025, 0.25));
  /** Corner on corner, end on face, along an edge's extension, behind an origin, centre on centre. */
  const lineUp = (pair: Pair): Pair => joined(pair, atLandmarks);
  const stepAside = (pair: Pair): Pair =>
    nudged(lineUp(pair), scale(randomAxis(random), random.pick([0.25, 0.5, 1, 2])));
  const touch = (pair: Pair): Pair => atDistance(lineUp(pair), 0);

  const nested: Family = () => {
    const [a, b] = either(loose(), (shape) => scaled(shape, random.between(2, 5)));
    return jostle([a, moved(b, sub(middleOf(a), middleOf(b)))]);
  };
  const farAlong: Family = () => joined(loose(), aim(0, 1, random.pick([30, 300, 3000])));

  const collapse = (pair: Pair): Pair => {
    const once = (shapes: Pair): Pair => either(shapes, (shape) => collapsed(shape, random));
    return random.chance(0.3) ? once(once(pair)) : once(pair);
  };
  /** Parallel at a slant, where rounding decides whether a cross product comes out as zero. */
  const parallel: Family = () => {
    const [a, b] = loose();
    return jostle(meet([a, turnedLike(b, a, random)]));
  };

  return {
    standard: [
      loose,
      () => meet(loose()),
      () => justMiss(loose()),
      () => justMiss(loose()),
      () => justMiss(loose()),
      () => justHit(loose()),
      nested,
      farAlong,
      () => lineUp(square()),
      () => lineUp(square()),
      () => stepAside(square()),
      () => touch(square()),
    ],
    strict: [
      () => lineUp(square()),
      () => lineUp(collapse(square())),
      () => stepAside(collapse(square())),
      () => meet(collapse(loose())),
      () => justMiss(collapse(loose())),
      parallel,
    ],
  };
}

/** A box or a plane turned to be parallel to another of its kind. */
function turnedLike(shape: ConvexShape, model: ConvexShape, random: Random): ConvexShape {
  if (shape.kind === "obb" && model.kind === "obb") return withField(shape, "quaternion", model.quaternion);
  if (shape.kind !== "plane" || model.kind !== "plane") return shape;
  return withField(shape, "normal", scale(model.normal, random.sign() * random.pick([1, 3])));
}
