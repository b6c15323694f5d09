import { isAbove, type Facet, type Vertex } from "./facet.ts";
import { grow, tetrahedron } from "./polytope.ts";

/** A facet that lists the points above it. */
type Listing<V extends Vertex> = Facet<V, number[]>;

/** The numbers below `count` in a random order, which is the same every time. */
function shuffled(count: number): number[] {
  const order: number[] = [];
  for (let i = 0, state = 1; i < count; i++) {
    state = (state * 48271) % 2147483647;
    const j = state % (i + 1);
    order.push(order[j] ?? i);
    order[j] = i;
  }
  return order;
}

/**
 * The triangles around some points, starting from four that are not in one plane. Points are taken in one by one
 * in random order, and each facet keeps a list of those still above it (Clarkson and Shor's conflict lists).
 * That takes n log n time on average over the orders, wherever the points lie.
 */
export function wrap<V extends Vertex>(vertices: readonly V[], start: readonly [V, V, V, V]): Facet<V>[] {
  const waiting = shuffled(vertices.length).map((i) => vertices[i]!);
  // Side by side in memory, in the order in which the lists hold them.
  const places = waiting.map(({ at }): Vertex["at"] => [at[0], at[1], at[2]]);
  /** For each point, the newest facet that it is above. If that has been removed, the point is inside. */
  const sees: (Listing<V> | null)[] = waiting.map(() => null);
  let made: Listing<V>[] = [];
  let live = 4;
  let turn = -1;

  /** A point above a new facet was above one of the two old ones at its edge. Both lists are in order. */
  function fill(added: Listing<V>, first: readonly number[], second: readonly number[]): void {
    const list: number[] = [];
    for (let i = 0, j = 0; i < first.length || j < second.length;) {
      const next =
        j === second.length || (i < first.length && first[i]! < second[j]!) ? first[i]! : second[j]!;
      if (i < first.length && first[i] === next) i++;
      if (j < second.length && second[j] === next) j++;
      if (next <= turn || !isAbove(places[next]!, added)) continue;
      list.push(next);
      sees[next] = added;
    }
    added.note = list;
    made.push(added);
  }

  const all = waiting.map((_, i) => i);
  for (const facet of tetrahedron<V, number[]>(...start)) fill(facet, all, []);
  for (turn = 0; turn < waiting.length; turn++) {
    const seen = sees[turn];
    sees[turn] = null;
    if (!seen || seen.removed) continue;
    grow(seen, waiting[turn]!, (added, removed, kept) => fill(added, removed.note, kept.note));
    // Let go of the removed facets now and then, and of their lists with them.
    if (made.length > 2 * live) live = (made = made.filter(({ removed }) => !removed)).length;
  }
  return made.filter(({ removed }) => !removed);
}
