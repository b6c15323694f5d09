// The library's ways to write numbers, told what counts as rounding error in a lesson.
import { formatNumber as format, formatTerms as formatAll } from "../../explain/format.ts";
import { texWith } from "../../explain/quantities.ts";

/** A lesson's scene is a few units across, so a length below this is rounding error. */
export const NOISE = 1e-9;

export const formatNumber = (value: number): string => format(value, NOISE);
export const formatTerms = (terms: readonly number[]): string[] => formatAll(terms, NOISE);
export const tex = texWith(NOISE);

/** What a solver leaves of a speed or an impulse is not worth reading below this. */
export const coarse = (value: number): number => (Math.abs(value) < 5e-4 ? 0 : value);

export const formatCount = (count: number): string => count.toLocaleString("en");
