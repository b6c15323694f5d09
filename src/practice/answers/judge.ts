// Whether an answer is right. Rounding in 32 bits may move it a little, and where answers tie any right one will do.
import type { Query } from "../../explain/queries.ts";
import { contact, point } from "../../geometry/index.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import { sizeOf } from "../../geometry/tolerance.ts";
import { along, distance, length, maxAbs, scale, type Vec3 } from "../../geometry/vector.ts";
import { moved } from "../search/edit.ts";
import type { Scene } from "../search/scene.ts";
import { isVector, NUMBERS, rightAnswer, type Answer, type Measured } from "./answers.ts";

/** The first thing that is wrong with an answer: that there is none, whether they meet, or one of its fields. */
export type Flaw = "none" | "meeting" | "point" | "distance" | "depth" | "time" | "normal" | "barycentric";

/** For unit vectors and weights. */
export const UNIT_TOLERANCE = 0.005;

/** A thousandth of the scene's size. */
export const toleranceOf = ({ pair, move }: Scene): number =>
  Math.max(...pair.map(sizeOf), move ? maxAbs(move) : 0, 1e-3) / 1000;

/** The scene with b shifted each way along each axis. */
export const shaken = (scene: Scene, by: number): Scene[] =>
  WORLD_AXES.flatMap((axis) =>
    [by, -by].map((step): Scene => ({
      ...scene,
      pair: [scene.pair[0], moved(scene.pair[1], scale(axis, step))],
    })),
  );

/** How far rounding could swing a vector of the answer: without limit at a graze, at an edge, or where two tie. */
export function swingOf(
  query: Query,
  scene: Scene,
  right: Measured,
  field: "normal" | "barycentric",
): number {
  // Books differ on the normal for a start inside.
  if (right.distance === 0 || right.time === 0) return Infinity;
  const others = shaken(scene, toleranceOf(scene)).map((each) => rightAnswer(query, each) as Measured | null);
  return 2 * Math.max(...others.map((other) => (other ? distance(other[field]!, right[field]!) : Infinity)));
}

/** At a graze, a ray or a moving shape stays within rounding of the other for a long way. */
function isStillAtSurface(scene: Scene, right: number, got: number): boolean {
  const [a, b] = scene.pair;
  const at = (t: number) =>
    a.kind === "ray" ? point({ position: along(a.origin, a.direction, t) }) : moved(a, scale(scene.move!, t));
  const isAtSurface = (t: number): boolean => Math.abs(contact(at(t), b).distance) <= toleranceOf(scene);
  return got >= 0 && got < 1e9 && isAtSurface(got) && isAtSurface((got + right) / 2);
}

/** `undefined` stands for no answer. */
export function flawIn(
  query: Query,
  scene: Scene,
  got: Answer | undefined,
  right = rightAnswer(query, scene),
): Flaw | null {
  if (got === undefined) return "none";
  if (query === "intersects" || got === null || right === null) return got === right ? null : "meeting";
  const tolerance = toleranceOf(scene);
  if (query === "closestPoint") return distance(got as Vec3, right as Vec3) <= tolerance ? null : "point";

  const [yours, truth, name] = [got as Measured, right as Measured, NUMBERS[query]];
  const error = Math.abs(yours[name]! - truth[name]!) * (scene.move ? Math.max(length(scene.move), 1) : 1);
  if (!(
    error <= tolerance ||
    (query !== "penetration" && isStillAtSurface(scene, truth[name]!, yours[name]!))
  ))
    return name;
  const isRight = (field: "normal" | "barycentric"): boolean => {
    const [mine, wanted] = [yours[field], truth[field]];
    if (!isVector(mine) || !wanted || distance(mine, wanted) <= UNIT_TOLERANCE) return true;
    const swing = swingOf(query, scene, truth, field);
    if (swing === Infinity) return true;
    const isUnit = field !== "normal" || Math.abs(length(mine) - 1) <= UNIT_TOLERANCE + swing / 2;
    return isUnit && distance(mine, wanted) <= UNIT_TOLERANCE + swing;
  };
  return (["normal", "barycentric"] as const).find((field) => !isRight(field)) ?? null;
}
