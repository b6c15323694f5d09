import { flatHull } from "../flatHull.ts";
import { distance, dot, sub, unit, type Vec3 } from "../vector.ts";
import type { Facet, Vertex } from "./facet.ts";

export interface Polygon<V> {
  readonly normal: Vec3;
  /** Anticlockwise about the normal. Fewer than three where the points are on one line. */
  readonly corners: readonly V[];
}

/** The corners of some vertices that lie in one plane. */
export function polygonOf<V extends Vertex>(
  vertices: Iterable<V>,
  normal: Vec3,
  tolerance: number,
): Polygon<V> {
  const byPlace = new Map([...vertices].map((vertex) => [vertex.at, vertex]));
  const places = [...byPlace.keys()];
  const outline = flatHull(places, normal, tolerance);
  return { normal, corners: (outline.length > 1 ? outline : [places[0]!]).map((at) => byPlace.get(at)!) };
}

/** For vertices that only rounding tells apart, the one that stands for them. */
function weld<V extends Vertex>(facets: readonly Facet<V>[], tolerance: number): Map<V, V> {
  const twins = new Map<V, V>();
  for (const { corners } of facets) {
    corners.forEach((from, i) => {
      const to = corners[(i + 1) % 3]!;
      const lead = twins.get(from) ?? from;
      if (distance(lead.at, to.at) <= tolerance && !twins.has(to)) twins.set(lead, lead).set(to, lead);
    });
  }
  return twins;
}

/**
 * Joins triangles into faces. The largest triangle left has the surest plane: it spreads to all the neighbours
 * that lie in that plane, and the face is the outline of their vertices.
 */
export function facesOf<V extends Vertex>(facets: readonly Facet<V>[], tolerance: number): Polygon<V>[] {
  const twins = weld(facets, tolerance);
  const taken = new Set<Facet<V>>();
  const faces: Polygon<V>[] = [];
  const bySize = facets
    .map((facet) => ({ facet, size: dot(facet.normal, facet.normal) }))
    .sort((p, q) => q.size - p.size);

  for (const { facet: seed } of bySize) {
    if (taken.has(seed)) continue;
    const normal = unit(seed.normal)!;
    const inPlane = ({ at }: V): boolean => dot(sub(seed.corners[0].at, at), normal) <= tolerance;
    const patch = [seed];
    taken.add(seed);
    for (const { neighbours } of patch) {
      for (const next of neighbours) {
        if (!next.corners.every(inPlane) || taken.has(next)) continue;
        taken.add(next);
        patch.push(next);
      }
    }
    const vertices = new Set<V>();
    for (const { corners } of patch) for (const corner of corners) vertices.add(twins.get(corner) ?? corner);
    faces.push(
      patch.length > 1 ? polygonOf(vertices, normal, tolerance) : { normal, corners: [...vertices] },
    );
  }
  return faces;
}
