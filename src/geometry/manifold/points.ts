import type { Core } from "../core/core.ts";
import { tuple } from "../fields.ts";
import { overlay } from "../overlay.ts";
import type { ManifoldPoint } from "../results.ts";
import { along, dot, heightAbove, negate, type Vec3 } from "../vector.ts";
import { piecesOf } from "./pieces.ts";

/** What the points of one manifold share. None is further apart than `margin`. */
export interface Setting {
  readonly normal: Vec3;
  readonly margin: number;
  readonly tolerance: number;
}

export function pairAt(pointA: Vec3, distance: number, { normal, tolerance }: Setting): ManifoldPoint {
  return {
    pointA: tuple(...pointA),
    pointB: tuple(...along(pointA, normal, distance)),
    distance: Math.abs(distance) <= tolerance ? 0 : distance,
  };
}

/** Seen along the normal, the corners of where a piece of one of the `parts` lies over a piece of `b`. */
export function pointsBetween(parts: readonly Core[], b: Core, setting: Setting): ManifoldPoint[] {
  const { normal, margin, tolerance } = setting;
  const back = negate(normal);
  const { radius } = parts[0]!;
  const radii = radius + b.radius;
  const reach = radii + margin + tolerance;
  const top = parts.reduce((most, part) => Math.max(most, part.reach(...normal)), -Infinity);
  const piecesA = parts.flatMap((part) => piecesOf(part, normal, -b.reach(...back) - reach));
  const piecesB = piecesOf(b, back, -top - reach);

  const points: ManifoldPoint[] = [];
  const add = (p: Vec3, gap: number): void => {
    if (gap <= reach) points.push(pairAt(along(p, normal, radius), gap - radii, setting));
  };
  const subjects = piecesA.map(({ corners }) => corners);
  const windows = piecesB.map(({ corners }) => [...corners].reverse());
  overlay(subjects, windows, normal, tolerance, (p, i) => {
    const piece = piecesB[i]!;
    add(p, heightAbove(piece.corners[0]!, p, piece.normal) / dot(normal, piece.normal));
  });
  return points;
}

/** A plane has no rim to clip against: the patch is the vertices that reach it. The nearest is `least` from it. */
export function pointsOnPlane(core: Core, isA: boolean, least: number, setting: Setting): ManifoldPoint[] {
  const towards = isA ? setting.normal : negate(setting.normal);
  const furthest = core.reach(...towards);
  return core.top(towards, setting.margin + setting.tolerance - least).map((vertex) => {
    const gap = least + (furthest - dot(vertex, towards));
    const onShape = along(vertex, towards, core.radius);
    return pairAt(isA ? onShape : along(onShape, towards, gap), gap, setting);
  });
}
