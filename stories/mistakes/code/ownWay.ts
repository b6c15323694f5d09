import {
  manifolds,
  type Manifold,
  type OBB,
  type TriangleMesh,
} from "../../../src/geometry/index.ts";
import { trianglesOf } from "../../../src/lessons/characters/inner-edges/floor.ts";

export function faulty(
  floor: TriangleMesh,
  box: OBB,
): Manifold[] {
  const parts = trianglesOf(floor);
  return parts.flatMap((part) => manifolds(part, box));
}

export function mended(
  floor: TriangleMesh,
  box: OBB,
): Manifold[] {
  return manifolds(floor, box);
}
