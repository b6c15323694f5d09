import type {
  Segment,
  TriangleMesh,
} from "../../../src/geometry/index.ts";
import { distance } from "../../../src/geometry/vector.ts";
import { hitDistance, leavesAlong } from "./leaves.ts";

export function faulty(
  shot: Segment,
  mesh: TriangleMesh,
): boolean {
  let nearest = Infinity;
  const leaves = leavesAlong(shot, mesh);
  for (const leaf of leaves) {
    if (nearest < Infinity) break;
    const { triangle } = leaf;
    const t = hitDistance(shot, triangle);
    nearest = Math.min(nearest, t);
  }
  const { start, end } = shot;
  return nearest <= distance(start, end);
}

export function mended(
  shot: Segment,
  mesh: TriangleMesh,
): boolean {
  let nearest = Infinity;
  const leaves = leavesAlong(shot, mesh);
  for (const leaf of leaves) {
    if (nearest < leaf.enter) break;
    const { triangle } = leaf;
    const t = hitDistance(shot, triangle);
    nearest = Math.min(nearest, t);
  }
  const { start, end } = shot;
  return nearest <= distance(start, end);
}
