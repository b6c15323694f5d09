import { POLYGON } from "./core/coreOf.ts";
import { PolygonCore } from "./core/PolygonCore.ts";
import { flatHull } from "./flatHull.ts";
import { UNPOSED } from "./pose.ts";
import { include } from "./posed/included.ts";
import { TOLERANCE } from "./precision.ts";
import type { Hull, HullSurface } from "./shapes.ts";
import { distance, maxAbs, mean, negate, type Vec3 } from "./vector.ts";

/** The hull of a few points that lie square to `normal`. It needs none of the code that other hulls do. */
export function polygon(points: readonly Vec3[], normal: Vec3, position: Vec3): Hull {
  const size = Math.max(...points.map(maxAbs));
  const corners = flatHull(points, normal, (TOLERANCE / 8) * size);
  const loop = corners.map((_, i) => i);
  const edges = loop.slice(1).map((i): [number, number] => [i - 1, i]);
  const faces = [];
  if (loop.length > 2) {
    edges.push([0, loop.length - 1]);
    faces.push({ normal, loop }, { normal: negate(normal), loop: [...loop].reverse() });
  }
  const center = mean(corners);
  const radius = Math.max(...corners.map((corner) => distance(corner, center)));
  const surface: HullSurface & { [POLYGON]: true } = {
    corners,
    edges,
    faces,
    center,
    radius,
    size,
    [POLYGON]: true,
  };
  include({ PolygonCore });
  return { kind: "hull", points: corners, surface, ...UNPOSED, position };
}
