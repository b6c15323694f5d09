import { gridNormal, isAbove, type Facet, type Vertex } from "./facet.ts";

// A convex polytope is its facets, each linked to its three neighbours. The hull builder and EPA both grow one.

/** `neighbour` lies across the edge ab. The other two, and the note, are filled in by the caller. */
function facet<V extends Vertex, N>(a: V, b: V, c: V, neighbour?: Facet<V, N>): Facet<V, N> {
  const other = neighbour!;
  return {
    a,
    b,
    c,
    ab: other,
    bc: other,
    ca: other,
    normal: gridNormal(a.at, b.at, c.at),
    exact: null,
    removed: false,
    reachedFrom: null,
    note: undefined!,
  };
}

function link<V extends Vertex, N>(from: Facet<V, N>, to: Facet<V, N>): void {
  from.bc = to;
  to.ca = from;
}

/** The four facets around four points that are not in one plane. The first is opposite `d`. */
export function tetrahedron<V extends Vertex, N>(a: V, b: V, c: V, d: V): Facet<V, N>[] {
  const base = facet<V, N>(a, b, c);
  if (isAbove(d.at, base)) return tetrahedron(a, c, b, d);
  const ab = (base.ab = facet(b, a, d, base));
  const bc = (base.bc = facet(c, b, d, base));
  const ca = (base.ca = facet(a, c, d, base));
  link(ab, ca);
  link(ca, bc);
  link(bc, ab);
  return [base, ab, bc, ca];
}

/**
 * Takes in `apex`, which is above the facet `seen`. Every facet that it is above is removed. The rim of that
 * hole is the horizon, and each edge of it is joined to `apex`. `onFacet` gets each new facet, and `onRemoved`
 * each old one.
 */
export function grow<V extends Vertex, N>(
  seen: Facet<V, N>,
  apex: V,
  onFacet: (added: Facet<V, N>) => void,
  onRemoved?: (removed: Facet<V, N>) => void,
): void {
  // A depth-first walk that takes each facet's edges anticlockwise meets those of the horizon in order.
  let removed = seen;
  let from = seen.a;
  let first: Facet<V, N> | undefined;
  let last: Facet<V, N> | undefined;
  seen.removed = true;
  onRemoved?.(seen);
  do {
    const to = from === removed.a ? removed.b : from === removed.b ? removed.c : removed.a;
    const other = from === removed.a ? removed.ab : from === removed.b ? removed.bc : removed.ca;
    if (!other.removed && isAbove(apex.at, other)) {
      other.removed = true;
      other.reachedFrom = removed;
      onRemoved?.(other);
    }
    // Into that facet, or back out of this one: either way its next edge starts at the same corner.
    if (other.reachedFrom === removed || removed.reachedFrom === other) {
      removed = other;
      continue;
    }
    if (!other.removed) {
      const added = facet(from, to, apex, other);
      if (other.ab === removed) other.ab = added;
      else if (other.bc === removed) other.bc = added;
      else other.ca = added;
      if (last) link(last, added);
      first ??= added;
      last = added;
      onFacet(added);
    }
    from = to;
  } while (removed !== seen || from !== seen.a);
  link(last!, first!);
}
