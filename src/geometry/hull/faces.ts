import { flatHull } from "../flatHull.ts";
import { distance, dot, heightAbove, unit, type Vec3 } from "../vector.ts";
import { cornersOf, type Facet, type Vertex } from "./facet.ts";

export interface Polygon<V> {
  readonly normal: Vec3;
  /** Anticlockwise about the normal. Fewer than three where the points are on one line. */
  readonly corners: readonly V[];
}

/** The corners of some vertices that lie in one plane. */
export function polygonOf<V extends Vertex>(
  vertices: readonly V[],
  normal: Vec3,
  tolerance: number,
): Polygon<V> {
  const byPlace = new Map(vertices.map((vertex) => [vertex.at, vertex]));
  const places = [...byPlace.keys()];
  const outline = flatHull(places, normal, tolerance);
  return { normal, corners: (outline.length > 1 ? outline : [places[0]!]).map((at) => byPlace.get(at)!) };
}

/** For vertices that only rounding tells apart, the one that stands for them. */
function weld<V extends Vertex>(facets: readonly Facet<V>[], tolerance: number): Map<V, V> {
  const twins = new Map<V, V>();
  for (const corners of facets.map(cornersOf)) {
    corners.forEach((from, i) => {
      const to = corners[(i + 1) % 3]!;
      if (distance(from.at, to.at) > tolerance) return;
      const lead = twins.get(from) ?? from;
      if (distance(lead.at, to.at) <= tolerance && !twins.has(to)) twins.set(lead, lead).set(to, lead);
    });
  }
  return twins;
}

/**
 * Joins triangles into faces, and marks each as removed. The largest triangle left has the surest plane: it spreads to all the neighbours
 * that lie in that plane, and the face is the outline of their vertices.
 */
export function facesOf<V extends Vertex>(facets: readonly Facet<V>[], tolerance: number): Polygon<V>[] {
  const twins = weld(facets, tolerance);
  const faces: Polygon<V>[] = [];
  const bySize = facets
    .map((facet) => ({ facet, size: dot(facet.normal, facet.normal) }))
    .sort((p, q) => q.size - p.size);

  for (const { facet: seed } of bySize) {
    if (seed.removed) continue;
    const normal = unit(seed.normal)!;
    const inPlane = ({ at }: V): boolean => heightAbove(seed.a.at, at, normal) <= tolerance;
    const patch = [seed];
    seed.removed = true;
    for (const { ab, bc, ca } of patch) {
      for (const next of [ab, bc, ca]) {
        if (next.removed || !cornersOf(next).every(inPlane)) continue;
        next.removed = true;
        patch.push(next);
      }
    }
    if (patch.length === 1 && !cornersOf(seed).some((corner) => twins.has(corner))) {
      faces.push({ normal, corners: cornersOf(seed) });
      continue;
    }
    const vertices = patch.flatMap(cornersOf).map((corner) => twins.get(corner) ?? corner);
    faces.push(polygonOf(vertices, normal, tolerance));
  }
  return faces;
}
