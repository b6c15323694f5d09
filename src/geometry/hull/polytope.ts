import { facet, isAbove, type Facet, type Vertex } from "./facet.ts";

// A convex polytope is its facets, each linked to its three neighbours. The hull builder and EPA both grow one.

/** The four facets around four points that are not in one plane. */
export function tetrahedron<V extends Vertex>(a: V, b: V, c: V, d: V): Facet<V>[] {
  const base = facet(a, b, c);
  if (isAbove(d.at, base)) return tetrahedron(a, c, b, d);
  const [ab, bc, ca] = [facet(b, a, d), facet(c, b, d), facet(a, c, d)];
  base.neighbours.push(ab, bc, ca);
  ab.neighbours.push(base, ca, bc);
  bc.neighbours.push(base, ab, ca);
  ca.neighbours.push(base, bc, ab);
  return [base, ab, bc, ca];
}

/**
 * Takes in `apex`, which is above the facet `seen`. Every facet that it is above is removed. The rim of that
 * hole is the horizon, and each edge of it is joined to `apex`. `onFacet` gets each new facet, with the removed
 * and the kept one that met at its edge of the horizon. Returns the removed facets.
 */
export function grow<V extends Vertex>(
  seen: Facet<V>,
  apex: V,
  onFacet: (added: Facet<V>, removed: Facet<V>, kept: Facet<V>) => void,
): Facet<V>[] {
  const hole = [seen];
  const cone = new Map<V, Facet<V>>();
  seen.removed = true;
  for (const removed of hole) {
    for (let i = 0; i < 3; i++) {
      const other = removed.neighbours[i]!;
      if (other.removed) continue;
      if (isAbove(apex.at, other)) {
        other.removed = true;
        hole.push(other);
        continue;
      }
      const added = facet(removed.corners[i]!, removed.corners[(i + 1) % 3]!, apex);
      // The other two neighbours are set below, once the whole cone is there.
      added.neighbours.push(other, other, other);
      other.neighbours[other.neighbours.indexOf(removed)] = added;
      cone.set(added.corners[0], added);
      onFacet(added, removed, other);
    }
  }
  for (const added of cone.values()) {
    const next = cone.get(added.corners[1])!;
    added.neighbours[1] = next;
    next.neighbours[2] = added;
  }
  return hole;
}
