// In a flat figure most 3D methods run unchanged, and the steps leave out the direction that is not in it.
import { verticesOf } from "../geometry/core/coreOf.ts";
import { shadowOf } from "../geometry/interval.ts";
import { TOLERANCE } from "../geometry/precision.ts";
import { WORLD_AXES } from "../geometry/rotation.ts";
import type { Shape } from "../geometry/shapes.ts";
import { along, cross, distance, least, length, type Vec3 } from "../geometry/vector.ts";
import { Message } from "../messages/Message.ts";
import type { Mark } from "./marks.ts";
import type { AxisIndex } from "./xyz.ts";
import type { Words } from "./words/index.ts";

/** The world axis that each plane leaves out. */
export const NORMAL_AXES = { xy: 2, xz: 1, yz: 0 } as const;

export type FlatPlane = keyof typeof NORMAL_AXES;

/** Whether a shape is that very plane. It has no outline in it, so its steps need the third direction. */
export const fills = (shape: Shape, plane: FlatPlane): boolean =>
  shape.kind === "plane" && shape.distance === 0 && Math.abs(shape.normal[NORMAL_AXES[plane]]) === 1;

/** Whether a shape's core lies in the plane through the origin. A plane must stand on it, as a line. */
export function liesIn(shape: Shape, plane: FlatPlane, slack: number): boolean {
  const i = NORMAL_AXES[plane];
  if (shape.kind === "plane") return Math.abs(shape.normal[i]) <= TOLERANCE || fills(shape, plane);
  if (shape.kind === "triangleMesh") {
    const { min, max } = shadowOf(shape, WORLD_AXES[i]);
    return Math.max(-min, max) <= slack;
  }
  if (shape.kind === "ray" && Math.abs(shape.direction[i]) > TOLERANCE) return false;
  return (shape.kind === "ray" ? [shape.origin] : verticesOf(shape)).every((p) => Math.abs(p[i]) <= slack);
}

/** Each corner of a closed outline, with the next. */
export const sidesOf = <T>(corners: readonly T[]): [T, T][] =>
  corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]!]);

/** Of some axes, the one that points out of the plane. */
export const axisAlong = (axes: readonly Vec3[], normal: Vec3): AxisIndex =>
  axes.indexOf(least(axes, (axis) => length(cross(axis, normal)))) as AxisIndex;

/** What is seen of a mark along the unit `normal`. Lengths up to `noise` count as none. */
export function flatMark(mark: Mark, normal: Vec3, noise: number): Mark {
  const { tone, label } = mark;
  const isEndOn = (v: Vec3): boolean => length(cross(v, normal)) <= TOLERANCE;
  const stroke = (start: Vec3, end: Vec3): Mark => ({
    kind: "segment",
    start,
    end,
    tone,
    label,
    stroke: "thick",
  });
  if (mark.kind === "line" && isEndOn(mark.direction))
    return { kind: "point", at: mark.through, tone, label };
  if (mark.kind === "plane") {
    const [way, { through, radius }] = [cross(mark.normal, normal), mark];
    return { kind: "segment", start: along(through, way, -radius), end: along(through, way, radius), tone };
  }
  // A cross-section of a flat box has two pairs of equal corners.
  const [first, second, third, fourth] = mark.kind === "polygon" && !mark.backdrop ? mark.points : [];
  if (!first || !second || !third || !fourth) return mark;
  return Math.min(distance(first, second), distance(second, third)) <= noise ? stroke(first, third) : mark;
}

/** The words, with those under `flat` in place of their namesakes. */
export const flatWords = (words: Words): Words => overlaid(words, words.flat) as Words;

function overlaid(base: unknown, changes: object): unknown {
  if (changes instanceof Message || !base) return changes;
  const group = base as Record<string, unknown>;
  const changed = Object.entries(changes).map(([key, change]) => [
    key,
    overlaid(group[key], change as object),
  ]);
  return { ...group, ...Object.fromEntries(changed) };
}
