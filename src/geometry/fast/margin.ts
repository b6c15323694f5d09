import { TOLERANCE } from "../precision.ts";

/**
 * A fast test answers only the clear cases: a gap or an overlap so large that neither rounding nor a move
 * by the tolerance could change its sign. It hands every close call to `inContact`, so it costs no accuracy.
 *
 * "Clear" is this share of the shapes' size. The tests bound that size from above by a sum of absolute
 * values, which is cheaper than a maximum, and spell vectors out as numbers, so that they allocate nothing.
 */
export const MARGIN = 4 * TOLERANCE;
