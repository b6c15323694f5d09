import { heightAbove, sub, unit, type Vec3 } from "../vector.ts";
import { closeCall } from "./closeCall.ts";
import { ORIGIN, type Difference } from "./Difference.ts";
import { nearestOn } from "./nearestOn.ts";
import { directionFrom, joined, type GjkResult, type Simplex } from "./simplex.ts";

export interface GjkOptions {
  /** What to measure the distance to, on the grid. The origin, unless `a` has been moved. */
  readonly target?: Vec3;
  /** The simplex that an earlier run ended with. */
  readonly from?: Simplex;
  /** Sees each round, with the bounds on the distance so far, in steps. It ends the run by returning `true`. */
  readonly onRound?: (lower: number, upper: number, round: GjkResult) => boolean | void;
}

/** Hulls of 100,000 corners take under half as many. */
const MOST_ROUNDS = 128;

/**
 * Gilbert, Johnson and Keerthi's walk to the point of A − B that is nearest the target. Each round looks from the
 * simplex towards the target, adds the furthest point that way, and keeps the corners that are nearest.
 */
export function gjk(difference: Difference, { target = ORIGIN, from, onRound }: GjkOptions = {}): GjkResult {
  const { a, b, slack } = difference;
  const start = from ?? [difference.support(unit(sub(b.ball().center, a.ball().center)) ?? [1, 0, 0])];
  let nearest = nearestOn(start, target);

  for (let round = 1; nearest.distance > slack; round++) {
    const direction = directionFrom(nearest.simplex, target);
    if (!direction) return closeCall(difference, nearest.simplex, target);
    const found = difference.support(direction);
    // Nothing in A − B lies beyond `found`, so the target is at least this far away.
    const lower = heightAbove(target, found.at, direction);
    const result = { nearest, search: { direction, found } };
    if (onRound?.(lower, nearest.distance, result) || nearest.distance - lower <= slack) return result;

    const grown = joined(nearest.simplex, found);
    const next = nearestOn(grown, target);
    // Without rounding every round comes nearer. One that does not could go in circles.
    if (next.distance >= nearest.distance || round === MOST_ROUNDS)
      return closeCall(difference, grown, target);
    nearest = next;
  }
  return { nearest, search: null };
}
