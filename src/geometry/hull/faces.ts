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
function weld<V extends Vertex>(patches: readonly Patch<V>[], tolerance: number): Map<V, V> {
  const twins = new Map<V, V>();
  function join(from: V, to: V): void {
    if (distance(from.at, to.at) > tolerance) return;
    const lead = twins.get(from) ?? from;
    if (distance(lead.at, to.at) <= tolerance && !twins.has(to)) twins.set(lead, lead).set(to, lead);
  }
  for (const { facets } of patches) {
    for (const { a, b, c } of facets) {
      join(a, b);
      join(b, c);
      join(c, a);
    }
  }
  return twins;
}

/** Triangles that lie in one plane. */
interface Patch<V extends Vertex> {
  readonly normal: Vec3;
  readonly facets: readonly Facet<V>[];
}

/**
 * Joins the triangles that share a plane, and marks them as removed. The largest one left has the surest plane, and
 * spreads to all the neighbours in it.
 */
export function patchesOf<V extends Vertex>(facets: readonly Facet<V>[], tolerance: number): Patch<V>[] {
  const patches: Patch<V>[] = [];
  const isIn = (facet: Facet<V>, { a }: Facet<V>, normal: Vec3): boolean =>
    heightAbove(a.at, facet.a.at, normal) <= tolerance &&
    heightAbove(a.at, facet.b.at, normal) <= tolerance &&
    heightAbove(a.at, facet.c.at, normal) <= tolerance;
  const spreads = (facet: Facet<V>): boolean => {
    const normal = unit(facet.normal)!;
    return isIn(facet.ab, facet, normal) || isIn(facet.bc, facet, normal) || isIn(facet.ca, facet, normal);
  };
  const size = ({ normal }: Facet<V>): number => dot(normal, normal);

  for (const seed of facets.filter(spreads).sort((p, q) => size(q) - size(p))) {
    if (seed.removed) continue;
    const normal = unit(seed.normal)!;
    const patch = [seed];
    seed.removed = true;
    for (const { ab, bc, ca } of patch) {
      for (const next of [ab, bc, ca]) {
        if (next.removed || !isIn(next, seed, normal)) continue;
        next.removed = true;
        patch.push(next);
      }
    }
    patches.push({ normal, facets: patch });
  }
  return patches;
}

/** The vertices that are corners of a lone triangle or of a patch, and not within its outline or on one of its sides. */
export function cornersAmong<V extends Vertex>(
  lone: readonly Facet<V>[],
  patches: readonly Patch<V>[],
  tolerance: number,
): Set<V> {
  const twins = weld(patches, tolerance);
  const verticesOf = (facets: readonly Facet<V>[]): V[] =>
    facets.flatMap(cornersOf).map((corner) => twins.get(corner) ?? corner);
  const outlines = patches.map(({ normal, facets }) => polygonOf(verticesOf(facets), normal, tolerance));
  return new Set([...verticesOf(lone), ...outlines.flatMap(({ corners }) => corners)]);
}

export const faceOf = <V extends Vertex>(facet: Facet<V>): Polygon<V> => ({
  normal: unit(facet.normal)!,
  corners: cornersOf(facet),
});

/**
 * A patch as one face, if it is a convex polygon with every vertex for a corner. Otherwise its outline would skip a
 * corner of the face beside it, and leave a crack, so it stays as triangles.
 */
export function facesOf<V extends Vertex>({ normal, facets }: Patch<V>, tolerance: number): Polygon<V>[] {
  const vertices = new Set(facets.flatMap(cornersOf));
  const whole = polygonOf([...vertices], normal, tolerance);
  const isWhole =
    whole.corners.length === vertices.size &&
    facets.length === vertices.size - 2 &&
    facets.every((facet) => dot(facet.normal, normal) > 0);
  return isWhole ? [whole] : facets.map(faceOf);
}
