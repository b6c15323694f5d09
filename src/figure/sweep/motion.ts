import { BOUNDED_KINDS } from "../../geometry/core/coreOf.ts";
import type { SweepHit } from "../../geometry/results.ts";
import type { Shape, Bounded } from "../../geometry/shapes.ts";
import { sweep } from "../../geometry/sweep/sweep.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Registry } from "../../scene/Registry.ts";
import { meets, misses, type Finding, type Subject } from "../readout/finding.ts";
import type { IdPair } from "../readout/summary.ts";

export interface Motion {
  readonly a: Subject & { readonly shape: Bounded };
  readonly b: Subject;
  readonly hit: SweepHit | null;
}

export const canSlide = (shape: Shape | null): shape is Bounded =>
  BOUNDED_KINDS.some((kind) => kind === shape?.kind);

/** The sweep of two of a figure's shapes, or what is wrong with them. */
export function motionOf(registry: Registry, between: IdPair, move: Vec3): Motion | string {
  const missing = between.find((id) => !registry.shape(id));
  if (missing !== undefined) return `this figure has no valid shape with the id "${missing}".`;
  const [a, b] = between.map((id) => registry.member(id)) as unknown as [Motion["a"], Subject];
  const { kind } = a.shape;
  if (!canSlide(a.shape)) return `the first shape moves, so it must be bounded and convex, but is a ${kind}.`;
  return { a, b, hit: sweep(a.shape, b.shape, move) };
}

export function findingOf({ a, b, hit }: Motion): Finding {
  if (!hit) return misses("miss", "sweepMisses", { a, b });
  if (hit.time === 0) return meets("hit", "sweepStartsMeeting", { a, b });
  return hit.triangle === undefined
    ? meets("hit", "sweepHits", { a, b, t: hit.time })
    : meets("hit", "sweepHitsTriangle", { a, b, t: hit.time, triangle: String(hit.triangle) });
}
