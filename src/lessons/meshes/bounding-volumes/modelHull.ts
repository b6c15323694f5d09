import { buildSurface, surfaceOf } from "../../../geometry/hull/surface.ts";
import { hull, type Hull, type TriangleMesh } from "../../../geometry/index.ts";
import { MAX_POINTS, readPoints } from "../../../geometry/lists.ts";
import type { Vec3 } from "../../../vector.ts";
import { between, type Pause } from "../pacing.ts";

/** A vertex stands in the list once for every triangle that has it. */
async function distinctIn(vertices: readonly number[], pause: Pause): Promise<Vec3[]> {
  const seen = new Map<number, Vec3>();
  const points: Vec3[] = [];
  for (let at = 0; at < vertices.length; at += 3) {
    if (at % 4096 === 0) await pause(at / vertices.length);
    const p: Vec3 = [vertices[at]!, vertices[at + 1]!, vertices[at + 2]!];
    // Two points that share a key are both kept.
    const key = p[0] + Math.PI * p[1] + Math.E * p[2];
    if (seen.get(key)?.every((part, i) => part === p[i])) continue;
    seen.set(key, p);
    points.push(p);
  }
  return points;
}

async function wrapped(given: readonly Vec3[], pause: Pause): Promise<readonly Vec3[]> {
  const points = readPoints("hull", "points", given);
  for (const share of buildSurface(points)) await pause(share);
  return points;
}

/** The hull of a model, built a little at a time. `null` if it has more corners than a hull may. */
export async function hullRound({ vertices }: TriangleMesh, pause: Pause): Promise<Hull | null> {
  let points = await distinctIn(vertices, between(pause, 0, 0.1));
  // Of too many, only those that are corners of their own share can be corners of the whole.
  const shares = points.length > MAX_POINTS ? Math.ceil(points.length / MAX_POINTS) : 0;
  const stage = (i: number): Pause =>
    between(between(pause, 0.1, 1), i / (shares + 1), (i + 1) / (shares + 1));
  const corners: (readonly Vec3[])[] = [];
  for (let share = 0; share < shares; share++) {
    const some = points.filter((_, i) => i % shares === share);
    corners.push(surfaceOf(await wrapped(some, stage(share))).corners);
  }
  if (shares > 0) points = corners.flat();
  return points.length > MAX_POINTS ? null : hull({ points: await wrapped(points, stage(shares)) });
}
