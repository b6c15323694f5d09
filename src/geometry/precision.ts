/**
 * The one tolerance. As a share of the shapes' size it is the gap that still counts as touching; in
 * radians it is the angle that still counts as parallel. Rounding stays a thousand times below it.
 */
export const TOLERANCE = 1e-12;
