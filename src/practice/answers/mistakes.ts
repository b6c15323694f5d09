// The mistakes that have names. One scene can fit several by chance, so a name must fit many.
import type { Query } from "../../explain/queries.ts";
import { raycast, sweep } from "../../geometry/index.ts";
import type { Bounded, ConvexShape, Ray } from "../../geometry/shapes.ts";
import { along, cross, distance, length, negate, scale } from "../../geometry/vector.ts";
import { moved } from "../search/edit.ts";
import type { Scene } from "../search/scene.ts";
import { rightAnswer, type Answer, type Measured } from "./answers.ts";
import { flawIn, toleranceOf, type Flaw } from "./judge.ts";

/** A scene, and the learner's answer at that size. */
export interface Evidence {
  readonly scene: Scene;
  readonly got: Answer | undefined;
  readonly flaw: Flaw | null;
}

type Fits = (got: Measured, right: Measured, scene: Scene) => boolean;

const isNear = (x: number, y: number, scene: Scene): boolean =>
  Math.abs(x - y) <= 2 * toleranceOf(scene) + 0.005 * Math.abs(y);

/** Where the ray or the moving shape leaves the other: the first touch on the way back from far beyond. */
function exitOf(scene: Scene): number {
  const {
    pair: [a, b],
    move,
  } = scene;
  const far = move ? 100 : 1e4 * toleranceOf(scene);
  if (move)
    return far * (1 - (sweep(moved(a, scale(move, far)) as Bounded, b, scale(move, -far))?.time ?? NaN));
  const { origin, direction } = a as Ray;
  const back: Ray = { kind: "ray", origin: along(origin, direction, far), direction: negate(direction) };
  return far - (raycast(back, b)?.distance ?? NaN);
}

const numberOf = ({ distance: d, depth, time }: Measured): number => (d ?? depth ?? time)!;
const ascending = (weights: readonly number[]): number[] => weights.toSorted((x, y) => x - y);

/** Each with the flaws that it can cause. */
const OF_ANSWERS = {
  reversedNormal: [["normal"], (got, right) => distance(got.normal!, negate(right.normal!)) < 0.1],
  longNormal: [["normal"], (got) => Math.abs(length(got.normal!) - 1) > 0.001],
  exit: [["distance", "time"], (got, _, scene) => isNear(numberOf(got), exitOf(scene), scene)],
  squared: [
    ["distance", "depth"],
    (got, right, scene) => isNear(Math.sqrt(numberOf(got)), numberOf(right), scene),
  ],
  depthSign: [["depth"], (got, right, scene) => isNear(got.depth!, -right.depth!, scene)],
  weightOrder: [
    ["barycentric"],
    (got, right) =>
      ascending(got.barycentric!).every((x, i) => Math.abs(x - ascending(right.barycentric!)[i]!) < 0.02),
  ],
  exactParallel: [
    ["meeting"],
    (_, right, { pair: [a, b] }) =>
      !right && a.kind === "plane" && b.kind === "plane" && length(cross(a.normal, b.normal)) > 0,
  ],
} satisfies Record<string, [Flaw[], Fits]>;

const boxTimes = (factor: number) => (shape: ConvexShape) =>
  "halfSize" in shape ? { ...shape, halfSize: scale(shape.halfSize, factor) } : shape;

/** Each as the shape that the learner's code takes a shape for. */
const OF_SHAPES = {
  halvedBox: boxTimes(0.5),
  doubledBox: boxTimes(2),
  planeSign: (shape) => (shape.kind === "plane" ? { ...shape, distance: -shape.distance } : shape),
} satisfies Record<string, (shape: ConvexShape) => ConvexShape>;

export type Mistake = keyof typeof OF_ANSWERS | keyof typeof OF_SHAPES;

const mostly = (all: readonly Evidence[], fits: (one: Evidence) => boolean): boolean =>
  all.filter(fits).length >= 0.9 * all.length;

/** The mistake that accounts for the `shown` answer, and for nearly all the others. */
export function mistakeIn(query: Query, shown: Evidence, others: readonly Evidence[]): Mistake | undefined {
  if (shown.flaw === "none") return undefined;
  const alike = others.filter(({ flaw }) => flaw === shown.flaw);
  const ofShapes = Object.entries(OF_SHAPES).find(([, misread]) => {
    const fits = ({ scene, got }: Evidence): boolean =>
      flawIn(query, { ...scene, pair: [misread(scene.pair[0]), misread(scene.pair[1])] }, got) === null;
    return fits(shown) && mostly(alike, fits) && mostly(others, fits);
  });
  const ofAnswers = Object.entries(OF_ANSWERS).find(([, [flaws, test]]: [string, [Flaw[], Fits]]) => {
    const fits = ({ scene, got }: Evidence): boolean =>
      test(got as Measured, rightAnswer(query, scene) as Measured, scene);
    return flaws.includes(shown.flaw!) && fits(shown) && mostly(alike, fits);
  });
  return (ofShapes ?? ofAnswers)?.[0] as Mistake | undefined;
}
