import { coreInPair, coreOf } from "../core/coreOf.ts";
import { TOLERANCE } from "../precision.ts";
import type { Bounded, Ray } from "../shapes.ts";
import { advance } from "../sweep/advance.ts";
import { sizeOf } from "../tolerance.ts";
import { length, sub } from "../vector.ts";
import type { Entry } from "./entry.ts";
import { normalAgainst } from "./surface.ts";

/** Any bounded shape is entered where the ray's origin first touches it, when slid along the ray. */
export function enterCore(ray: Ray, shape: Bounded): Entry | null {
  const size = Math.max(sizeOf(ray), sizeOf(shape));
  const move = sub(coreInPair(ray, size).vertices()[1]!, ray.origin);
  const hit = advance(coreOf({ kind: "point", position: ray.origin }), coreOf(shape), move, size);
  if (!hit || hit === "start") return null;
  return {
    distance: hit.time * length(move),
    normal: normalAgainst(ray, shape, hit.point, TOLERANCE * size),
  };
}
