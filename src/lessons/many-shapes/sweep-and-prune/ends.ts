import { interval, type Shape } from "../../../geometry/index.ts";
import type { Visit } from "../pairs.ts";

/** One end of a shape's interval on x. */
export interface End {
  readonly shape: number;
  readonly opens: boolean;
  readonly at: number;
}

export const endsOf = (count: number): End[] =>
  Array.from({ length: 2 * count }, (_, i) => ({ shape: i >> 1, opens: i % 2 === 0, at: 0 }));

/** At a tie an opening comes first, so that shapes that only touch are still a pair. */
const isBefore = (p: End, q: End): boolean => p.at < q.at || (p.at === q.at && p.opens && !q.opens);

/** Moves the last frame's ends to where the shapes now are, and mends their order by insertion. */
export function resorted(last: readonly End[], shapes: readonly Shape[]): { ends: End[]; swaps: number } {
  const ends = last.map((end) => {
    const { min, max } = interval(shapes[end.shape]!, [1, 0, 0]);
    return { ...end, at: end.opens ? min : max };
  });
  let swaps = 0;
  for (let i = 1; i < ends.length; i++)
    for (let j = i; j > 0 && isBefore(ends[j]!, ends[j - 1]!); j--) {
      [ends[j - 1], ends[j]] = [ends[j]!, ends[j - 1]!];
      swaps++;
    }
  return { ends, swaps };
}

/** An interval that opens overlaps just those that are open already. Returns those that are still open at the end. */
export function sweepAlong(ends: readonly End[], visit: Visit): Set<number> {
  const open = new Set<number>();
  for (const { shape, opens } of ends) {
    if (!opens) open.delete(shape);
    else {
      for (const other of open) visit(shape, other);
      open.add(shape);
    }
  }
  return open;
}
