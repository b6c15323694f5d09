import { Quaternion, Vector3 } from "three";
import { hasFewPoints, outlineOf } from "../drawing/outline.ts";
import { intoFrame, outOfFrame, type Posed } from "../geometry/pose.ts";
import type { Hull } from "../geometry/shapes.ts";
import { distance, greatest, mean, midpoint, sub, type Vec3 } from "../geometry/vector.ts";
import type { Fields } from "../scene/member.ts";
import type { Handle } from "./Handle.ts";
import { shifted } from "./spelling.ts";
import type { Workspace } from "./Workspace.ts";

/** A turned offset has endless digits. These are far finer than a drag. */
function rounded([x, y, z]: Vec3, { step }: Workspace): Vec3 {
  const round = (value: number): number => Math.round(value / (step / 100)) * (step / 100);
  return [round(x), round(y), round(z)];
}

/** Where the turning handle may stand: not on a point that has a handle of its own. */
function gripsOf(shape: Posed, outline: readonly Vec3[]): readonly Vec3[] {
  if (shape.kind !== "hull" || !hasFewPoints(shape) || shape.surface.edges.length === 0) return outline;
  const { corners, edges } = shape.surface;
  return edges.map(([from, to]) => outOfFrame(shape, midpoint(corners[from]!, corners[to]!)));
}

/** Moves and turns a hull or a mesh. */
export function poseHandles(shape: Posed, space: Workspace): Handle[] {
  const { position, quaternion } = shape;
  const { points } = outlineOf(shape);
  const middle = mean(points);
  // About an origin that is far off its middle, a turn would swing it away.
  const reach = Math.max(...points.map((p) => distance(p, middle)));
  const pivot = distance(position, middle) <= reach / 2 ? position : middle;
  const arm = sub(position, pivot);
  const turn = (by: Quaternion): Fields => ({
    position: shifted(position, rounded(sub(new Vector3(...arm).applyQuaternion(by).toArray(), arm), space)),
    quaternion: new Quaternion(...quaternion).premultiply(by).toArray(),
  });
  // Among equally far grips, rounding must not choose anew at each turn.
  const grips = gripsOf(shape, points);
  const far = distance(
    greatest(grips, (p) => distance(p, pivot)),
    pivot,
  );
  const at = grips.find((p) => distance(p, pivot) >= 0.999 * far)!;
  return [
    {
      motion: "free",
      name: "move",
      verb: "move",
      at: middle,
      shift: (by) => ({ position: shifted(position, by) }),
    },
    { motion: "turn", name: "turn", verb: "turn", at, pivot, turn },
  ];
}

/** One for each point of a small hull, a corner or not. */
export function pointHandles(hull: Hull, space: Workspace): Handle[] {
  if (!hasFewPoints(hull)) return [];
  return hull.points.map((p, i) => ({
    motion: "free",
    name: `point-${i + 1}`,
    verb: "movePoint",
    part: String(i + 1),
    at: outOfFrame(hull, p),
    shift: (by) => ({ points: hull.points.with(i, shifted(p, rounded(intoFrame(hull, by), space))) }),
  }));
}
