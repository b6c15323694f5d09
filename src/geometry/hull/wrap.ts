import type { Vec3 } from "../vector.ts";
import { isAbove, type Facet } from "./facet.ts";
import { grow, tetrahedron } from "./polytope.ts";

/** A point on the grid, with its place in the hull's list. */
export interface Numbered {
  readonly at: Vec3;
  readonly index: number;
}

/** Its note is the first of the points that wait above it. */
type Holder = Facet<Numbered, number>;

/** Long work that stops now and then, and says what share of it is done. */
export type Progress<T> = Generator<number, T, void>;

const END = -1;

/** The numbers below `count` in a random order, which is the same every time. */
function shuffled(count: number): Int32Array {
  const order = new Int32Array(count);
  for (let i = 0, state = 1; i < count; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const j = Math.floor(((state >>> 0) / 2 ** 32) * (i + 1));
    order[i] = order[j]!;
    order[j] = i;
  }
  return order;
}

/**
 * The triangles around some points, starting from four that are not in one plane. Points are taken in one by one in
 * random order, which takes n log n time on average wherever they lie. Until its turn, each waits at one facet that
 * it is above. When that is removed, the point is either above one of the new facets or inside for good.
 */
export function* wrap(
  vertices: readonly Numbered[],
  start: readonly [Numbered, Numbered, Numbered, Numbered],
): Progress<Facet<Numbered>[]> {
  /** The points that wait at one facet form a chain. */
  const next = new Int32Array(vertices.length);
  const holders: (Holder | null)[] = vertices.map(() => null);
  // Points are fetched at random, which is quicker from one array.
  const numbers = new Float64Array(3 * vertices.length);
  vertices.forEach(({ at }, i) => {
    for (let axis = 0; axis < 3; axis++) numbers[3 * i + axis] = at[axis]!;
    next[i] = i + 1 < vertices.length ? i + 1 : END;
  });
  const at: [number, number, number] = [0.5, 0.5, 0.5];
  let made: Holder[] = [];

  /** Hands a chain's points to the facets made since `from`, all but the one whose turn it is. */
  function shareOut(chain: number, from: number, turn: number): void {
    for (let i = chain, after: number; i !== END; i = after) {
      after = next[i]!;
      for (let axis = 0; axis < 3; axis++) at[axis] = numbers[3 * i + axis]!;
      let k = i === turn ? made.length : from;
      while (k < made.length && !isAbove(at, made[k]!)) k++;
      const facet = (holders[i] = k < made.length ? made[k]! : null);
      if (!facet) continue;
      next[i] = facet.note;
      facet.note = i;
    }
  }

  function keep(facet: Holder): void {
    facet.note = END;
    made.push(facet);
  }

  tetrahedron<Numbered, number>(...start).forEach(keep);
  shareOut(0, 0, END);
  let live = made.length;
  const order = shuffled(vertices.length);
  for (let done = 0; done < order.length; done++) {
    // The first points each send many others on to a new facet.
    if (order.length > 4096 && (done < 64 || done % 512 === 0)) yield done / order.length;
    const turn = order[done]!;
    const seen = holders[turn];
    if (!seen) continue;
    const from = made.length;
    const chains: number[] = [];
    grow(seen, vertices[turn]!, keep, (removed) => chains.push(removed.note));
    for (const chain of chains) shareOut(chain, from, turn);
    // Let go of the removed facets now and then.
    if (made.length > 2 * live) live = (made = made.filter(({ removed }) => !removed)).length;
  }
  return made.filter(({ removed }) => !removed);
}
