/** A lesson's scene is a few units across, so a length below this is rounding error. */
export const NOISE = 1e-9;
