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
  for (const leaf of leavesAlong(shot, mesh)) {
    if (nearest < Infinity) break;
    const t = hitDistance(shot, leaf.triangle);
    nearest = Math.min(nearest, t);
  }
  const range = distance(shot.start, shot.end);
  return nearest <= range;
}

export function mended(
  shot: Segment,
  mesh: TriangleMesh,
): boolean {
  let nearest = Infinity;
  for (const leaf of leavesAlong(shot, mesh)) {
    if (nearest < leaf.enter) break;
    const t = hitDistance(shot, leaf.triangle);
    nearest = Math.min(nearest, t);
  }
  const range = distance(shot.start, shot.end);
  return nearest <= range;
}
