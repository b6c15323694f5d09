import type { Vec3 } from "../vector.ts";

/** Where a ray that starts outside a shape first meets it. `normal` is `null` where no surface faces it. */
export interface Entry {
  readonly distance: number;
  readonly normal: Vec3 | null;
}

/** The nearest entry; of equals, the first in the list. */
export const earliest = (entries: readonly (Entry | null)[]): Entry | null =>
  entries.reduce((best, entry) => (entry && (!best || entry.distance < best.distance) ? entry : best), null);
