import { tuple } from "../fields.ts";
import { TOLERANCE } from "../precision.ts";
import type { HullSurface } from "../shapes.ts";
import {
  commonNormal,
  distance,
  dot,
  greatest,
  length,
  maxAbs,
  mean,
  negate,
  perpendicular,
  reject,
  sub,
  unit,
  type Vec3,
} from "../vector.ts";
import { cornersAmong, faceOf, facesOf, patchesOf, polygonOf, type Polygon } from "./faces.ts";
import { gridStep, onGrid } from "./facet.ts";
import { wrap, type Numbered, type Progress } from "./wrap.ts";

/** A point this near to a face or an edge, as a share of the size, is no corner. It still touches the hull. */
const FLAT = TOLERANCE / 8;

/** Where some vertices turn out to be no corners, the hull is wrapped once more without them, so that it closes. */
function* polygonsOf(
  vertices: readonly Numbered[],
  tolerance: number,
  again = true,
): Progress<Polygon<Numbered>[]> {
  // Four points that span the most: the ends of a long line, the furthest from that, and from their plane.
  const a = greatest(vertices, ({ at }) => distance(at, vertices[0]!.at));
  const b = greatest(vertices, ({ at }) => distance(at, a.at));
  const line = unit(sub(b.at, a.at)) ?? [1, 0, 0];
  const c = greatest(vertices, ({ at }) => length(reject(sub(at, a.at), line)));
  const normal = commonNormal(line, sub(c.at, a.at)) ?? perpendicular(line);
  const height = ({ at }: Numbered): number => Math.abs(dot(sub(at, a.at), normal));
  const d = greatest(vertices, height);
  if (height(d) > tolerance) {
    const facets = yield* wrap(vertices, [a, b, c, d]);
    const patches = patchesOf(facets, tolerance);
    const lone = facets.filter(({ removed }) => !removed);
    const corners = again && patches.length > 0 && cornersAmong(lone, patches, tolerance);
    // A closed surface of triangles has two more vertices than half its facets.
    if (corners && corners.size < facets.length / 2 + 2)
      return yield* polygonsOf([...corners], tolerance, false);
    return patches.flatMap((patch) => facesOf(patch, tolerance)).concat(lone.map(faceOf));
  }

  const front = polygonOf(vertices, normal, tolerance);
  if (front.corners.length < 3) return [front];
  return [front, { normal: negate(normal), corners: [...front.corners].reverse() }];
}

function* build(points: readonly Vec3[]): Progress<HullSurface> {
  const size = maxAbs(greatest(points, maxAbs));
  const step = gridStep(size);
  const vertices = points.map((p, index) => ({ at: onGrid(p, step), index }));
  const polygons = yield* polygonsOf(vertices, FLAT * (size / step));
  yield 1;

  const isCorner = new Uint8Array(points.length);
  for (const polygon of polygons) for (const { index } of polygon.corners) isCorner[index] = 1;
  const corners: Vec3[] = [];
  const numbers = points.map((p, index) => (isCorner[index] ? corners.push(tuple(...p)) - 1 : -1));

  const faces: HullSurface["faces"][number][] = [];
  const edges: [number, number][] = [];
  for (const polygon of polygons) {
    const loop = polygon.corners.map(({ index }) => numbers[index]!);
    if (loop.length > 2) faces.push({ normal: tuple(...polygon.normal), loop });
    loop.forEach((from, i) => {
      const to = loop[(i + 1) % loop.length]!;
      // The face on the other side runs along this edge the other way.
      if (from < to) edges.push([from, to]);
    });
  }

  const center = tuple(...mean(corners));
  const fromCenter = (p: Vec3): number => distance(p, center);
  return {
    corners,
    edges,
    faces,
    center,
    radius: fromCenter(greatest(corners, fromCenter)),
    size,
  };
}

const built = new WeakMap<readonly Vec3[], HullSurface>();

/** Builds a list's surface a little at a time, after which `surfaceOf` has it at once. */
export function* buildSurface(points: readonly Vec3[]): Progress<void> {
  built.set(points, yield* build(points));
}

/** The corners, edges and faces of the hull of some points. A list is built once, so it must never change. */
export function surfaceOf(points: readonly Vec3[]): HullSurface {
  if (!built.has(points)) Array.from(buildSurface(points));
  return built.get(points)!;
}
