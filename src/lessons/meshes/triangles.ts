import { triangleMesh, type TriangleMesh } from "../../geometry/index.ts";

export const triangleCount = (mesh: TriangleMesh): number => mesh.indices.length / 3;

/** How far a fitted model reaches from the origin. */
export const MODEL_RADIUS = 2.4;

/** Triangles, nine numbers each, moved and scaled to stand about the origin. `null` if they are all one point. */
export function fitted(numbers: ArrayLike<number>): TriangleMesh | null {
  const centred = new Float64Array(numbers);
  for (let axis = 0; axis < 3; axis++) {
    let [low, high] = [Infinity, -Infinity];
    for (let at = axis; at < centred.length; at += 3) {
      low = Math.min(low, centred[at]!);
      high = Math.max(high, centred[at]!);
    }
    for (let at = axis; at < centred.length; at += 3) centred[at]! -= (low + high) / 2;
  }
  let squared = 0;
  for (let at = 0; at < centred.length; at += 3)
    squared = Math.max(squared, centred[at]! ** 2 + centred[at + 1]! ** 2 + centred[at + 2]! ** 2);
  if (squared === 0) return null;
  const factor = MODEL_RADIUS / Math.sqrt(squared);
  for (let at = 0; at < centred.length; at++) centred[at]! *= factor;
  return triangleMesh({ vertices: centred });
}
