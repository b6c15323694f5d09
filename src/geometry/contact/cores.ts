import { coresOf } from "../core/coreOf.ts";
import { TOLERANCE } from "../precision.ts";
import type { Contact } from "../results.ts";
import type { Bounded, Ray } from "../shapes.ts";
import { along } from "../vector.ts";
import { byFeatures } from "./byFeatures.ts";
import { bySupport } from "./bySupport.ts";
import { describe } from "./describe.ts";

/** The contact of two cores, less their radii. */
export function coreContact(a: Bounded | Ray, b: Bounded | Ray): Contact {
  const { coreA, coreB, size } = coresOf(a, b);
  const method = coreA.small && coreB.small ? byFeatures : bySupport;
  const { gap, normal, onA, onB } = method(coreA, coreB, size);
  return describe(
    gap - (coreA.radius + coreB.radius),
    normal,
    along(onA, normal, coreA.radius),
    along(onB, normal, -coreB.radius),
    TOLERANCE * size,
  );
}
