// Methods for shapes that lie in one plane.
import { distance, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import { widestGap, type SeparatingAxesSteps } from "../routines/axes.ts";
import { EPSILON } from "../routines/basics.ts";
import { closestOnTriangle } from "../routines/closest.ts";
import { closestToEdges, lineAlong, lineBetween, nearer, type Line, type Pair } from "../routines/lines.ts";
import type { Ray, Segment, Triangle } from "../routines/shapes.ts";
import { edgesOf } from "../routines/triangle.ts";
import type { EdgeOnSteps } from "../steps/lineTriangle.ts";

/** Leaves out concave polygons. Each is its corners in order, with z = 0. */
export function twoPolygons(a: readonly Vec3[], b: readonly Vec3[], steps?: SeparatingAxesSteps): boolean {
  const candidates = edgeNormals(a);
  for (const normal of edgeNormals(b)) candidates.push(normal);
  steps?.candidates(candidates.length);

  const gap = widestGap(a, b, candidates, steps);
  steps?.verdict();
  return gap <= 0;
}

/** Swap an edge's coordinates, and negate one. */
function edgeNormals(corners: readonly Vec3[]): Vec3[] {
  const normals: Vec3[] = [];
  for (let i = 0; i < corners.length; i++) {
    const edge = sub(corners[(i + 1) % corners.length]!, corners[i]!);
    normals.push(normalize([edge[1], -edge[0], 0]));
  }
  return normals;
}

/** Leaves out a ray that is not in the plane. */
export function rayInTrianglePlane(ray: Ray, triangle: Triangle, steps?: EdgeOnSteps): boolean {
  return meetsEdgeOn(lineAlong(ray), triangle, steps);
}

/** Leaves out a segment that is not in the plane. */
export function segmentInTrianglePlane(segment: Segment, triangle: Triangle, steps?: EdgeOnSteps): boolean {
  return meetsEdgeOn(lineBetween(segment.start, segment.end), triangle, steps);
}

/** It starts inside the triangle, or else it must cross an edge. */
function meetsEdgeOn(line: Line, triangle: Triangle, steps?: EdgeOnSteps): boolean {
  const atStart: Pair = { p: line.origin, q: closestOnTriangle(triangle, line.origin) };
  const best = nearer(atStart, closestToEdges(line, edgesOf(triangle)));
  steps?.edgeOn(best);
  return distance(best.p, best.q) < EPSILON;
}
