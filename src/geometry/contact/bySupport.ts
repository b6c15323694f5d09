import type { Core, Supported } from "../core/core.ts";
import { Difference, gapAlong } from "../gjk/Difference.ts";
import { epa } from "../gjk/epa.ts";
import { gjk } from "../gjk/gjk.ts";
import { blend } from "../gjk/simplex.ts";
import { TOLERANCE } from "../precision.ts";
import { along } from "../vector.ts";
import type { CoreContact } from "./byFeatures.ts";
import { amidPatch } from "./patch.ts";

/** The contact of two cores of any size, from their support points: GJK for a gap, then EPA for an overlap. */
export function bySupport(a: Supported, b: Supported, size: number): CoreContact {
  const difference = new Difference(a, b, size);
  const apart = gjk(difference);
  const { nearest, search } = apart.search
    ? { nearest: apart.nearest, search: apart.search }
    : epa(difference, apart.nearest);
  const normal = search.direction;
  const gap = gapAlong(normal, search.found);
  const onA = amidPatch(a, b, normal, TOLERANCE * size, blend(nearest, "onA"));
  return { gap, normal, onA, onB: along(onA, normal, gap) };
}

/** Whether two cores meet, radii and all. GJK stops at the first gap wider than `clear`; `null` for a closer call. */
export function meetBySupport(a: Core, b: Core, size: number, clear: number): boolean | null {
  const difference = new Difference(a, b, size);
  const { nearest, search } = gjk(difference, { onRound: (lower) => lower * difference.step > clear });
  if (!search || nearest.distance * difference.step <= a.radius + b.radius) return true;
  return gapAlong(search.direction, search.found) <= clear ? null : false;
}
