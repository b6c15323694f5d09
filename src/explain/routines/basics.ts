/** A count, or a place in a list: an integer in the languages that have them. */
export type Int = number;

/** Less than this counts as zero. It suits 32-bit floats, and shapes of about size 1. */
export const EPSILON = 1e-4;
