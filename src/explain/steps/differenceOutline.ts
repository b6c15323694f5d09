// GJK never builds A − B. This builds it, only to draw it.
import { surfaceOf } from "../../geometry/hull/surface.ts";
import type { HullSurface } from "../../geometry/shapes.ts";
import { along, cross, perpendicular, scale, sub, type Vec3 } from "../../geometry/vector.ts";
import { support } from "../routines/corners.ts";

/** With more pairs of corners than this, a drag would stall and the edges would be a blur. */
const MOST_PAIRS = 1100;
const SAMPLES = 96;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Directions spread evenly over a sphere, or round the plane with this normal. */
function spread(normal: Vec3 | null): Vec3[] {
  const pole = normal ?? [0, 1, 0];
  const u = perpendicular(pole);
  const v = cross(pole, u);
  return Array.from({ length: SAMPLES }, (_, i) => {
    const angle = i * (normal ? (2 * Math.PI) / SAMPLES : GOLDEN_ANGLE);
    const height = normal ? 0 : (2 * i + 1) / SAMPLES - 1;
    const level = along(scale(u, Math.cos(angle)), v, Math.sin(angle));
    return along(scale(pole, height), level, Math.sqrt(1 - height * height));
  });
}

/** The surface of A − B; for large hulls, that of its support points in many directions. */
export function differenceOutline(A: readonly Vec3[], B: readonly Vec3[], normal: Vec3 | null): HullSurface {
  return surfaceOf(
    A.length * B.length <= MOST_PAIRS
      ? A.flatMap((a) => B.map((b) => sub(a, b)))
      : spread(normal).map((d) => support(A, B, d)),
  );
}
