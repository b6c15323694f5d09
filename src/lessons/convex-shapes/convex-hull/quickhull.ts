import { least } from "../../../geometry/vector.ts";
import { cross, distance, dot, length, normalize, sub, type Vec3 } from "../../../vector.ts";
import { sidesOf } from "../../kit/corners.ts";
import { NOISE } from "../../kit/numbers.ts";

/** Its corners run anticlockwise, seen from outside. */
export type Face = readonly [Vec3, Vec3, Vec3];
type Edge = readonly [Vec3, Vec3];

export interface Round {
  readonly before: readonly Face[];
  readonly point: Vec3;
  /** The face that the point is highest above. */
  readonly base: Face;
  readonly visible: readonly Face[];
  readonly horizon: readonly Edge[];
  readonly after: readonly Face[];
}

export const normalOf = ([a, b, c]: Face): Vec3 => normalize(cross(sub(b, a), sub(c, a)));

export const heightAbove = (face: Face, p: Vec3): number => dot(sub(p, face[0]), normalOf(face));

/** Four points that are far apart, as a tetrahedron; none if all the points lie in one plane. */
export function firstFaces(points: readonly Vec3[]): Face[] {
  const a = least(points, ([x]) => x);
  const b = least(points, (p) => -distance(p, a));
  const c = least(points, (p) => -length(cross(sub(b, a), sub(p, a))));
  const d = least(points, (p) => -Math.abs(heightAbove([a, b, c], p)));
  const height = heightAbove([a, b, c], d);
  if (Math.abs(height) <= NOISE) return [];
  const base: Face = height < 0 ? [a, b, c] : [a, c, b];
  return [base, ...sidesOf(base).map(([p, q]): Face => [q, p, d])];
}

/** Takes in the point that is furthest outside; `null` if none is. */
export function grow(before: readonly Face[], points: readonly Vec3[]): Round | null {
  const pairs = before.flatMap((base) => points.map((point) => ({ base, point })));
  const { base, point } = least(pairs, (pair) => -heightAbove(pair.base, pair.point));
  if (heightAbove(base, point) <= NOISE) return null;

  // Between two visible faces an edge comes up twice, once each way. The others are the horizon.
  const visible = before.filter((face) => heightAbove(face, point) > NOISE);
  const edges = visible.flatMap((face) => sidesOf(face));
  const horizon = edges.filter(([p, q]) => !edges.some(([r, s]) => r === q && s === p));

  const kept = before.filter((face) => !visible.includes(face));
  const after = [...kept, ...horizon.map(([p, q]): Face => [p, q, point])];
  return { before, point, base, visible, horizon, after };
}

export function quickhull(points: readonly Vec3[]): { faces: readonly Face[]; rounds: Round[] } {
  let faces: readonly Face[] = firstFaces(points);
  const rounds: Round[] = [];
  // Each round takes in one point.
  while (faces.length > 0 && rounds.length < points.length) {
    const round = grow(faces, points);
    if (!round) break;
    rounds.push(round);
    faces = round.after;
  }
  return { faces, rounds };
}
