// A character's move over one mesh, written to be read.
import { capsule, manifolds, sweep, type Capsule, type TriangleMesh } from "../../../geometry/index.ts";
import { add, along, cross, dot, length, normalize, scale, type Vec3 } from "../../../vector.ts";

export const RADIUS = 0.35;
const TALL = 1.4;
const PASSES = 4;
const TINY = 1e-9;

export interface Rules {
  readonly level: TriangleMesh;
  /** The gap that is kept to every surface. */
  readonly skin: number;
  /** The least y of the normal of ground that can be walked on: the cosine of the slope limit. */
  readonly leastUp: number;
}

export const bodyAt = (feet: Vec3): Capsule =>
  capsule({ start: add(feet, [0, RADIUS, 0]), end: add(feet, [0, TALL - RADIUS, 0]), radius: RADIUS });

/**
 * The move nearest to the wish that enters no plane. On one plane that is v - (v · n) n. Two planes leave only the
 * line of their crease, n₁ × n₂. If every such move enters some other plane, this is a corner.
 */
export function slide(wish: Vec3, planes: readonly Vec3[]): Vec3 {
  const onPlanes = planes.map((n) => along(wish, n, -dot(wish, n)));
  const creases = planes.flatMap((n, i) => planes.slice(0, i).map((m) => normalize(cross(n, m))));
  const moves = [wish, ...onPlanes, ...creases.map((line) => scale(line, dot(wish, line)))];
  const allowed = moves.filter((each) => planes.every((n) => dot(each, n) > -TINY));
  // Each is a projection of the wish, so the longest is the nearest.
  return allowed.reduce((best, each) => (length(each) > length(best) ? each : best), [0, 0, 0]);
}

/** Ground stops a fall dead, as if it were level. What is too steep stops a walk, as if it were upright too. */
export function planesFor(normal: Vec3, isFall: boolean, { leastUp }: Rules): Vec3[] {
  const [x, y, z] = normal;
  if (isFall) return [y >= leastUp ? [0, 1, 0] : normal];
  return y > TINY && y < leastUp ? [normal, normalize([x, 0, z])] : [normal];
}

/** A sweep that starts in touch hits at time 0, whichever way it goes. So back off from all that is nearer than the skin. */
export function keepSkin(feet: Vec3, { level, skin }: Rules): Vec3 {
  for (let pass = 0; pass < 2 * PASSES; pass++) {
    const [nearest] = manifolds(level, bodyAt(feet), { margin: skin });
    const lacking = skin - (nearest?.points[0]!.distance ?? skin);
    if (lacking < TINY) break;
    feet = along(feet, nearest!.normal, lacking);
  }
  return feet;
}

/** Fit the wish to the surfaces at hand, go as far as is free, and do the same with the share that is left. */
export function move(feet: Vec3, wish: Vec3, rules: Rules): Vec3 {
  const { level, skin } = rules;
  const isFall = wish[1] < 0;
  for (let pass = 0; pass < PASSES; pass++) {
    const surfaces = manifolds(level, bodyAt(feet), { margin: 1.01 * skin });
    const way = slide(
      wish,
      surfaces.flatMap(({ normal }) => planesFor(normal, isFall, rules)),
    );
    if (length(way) < TINY) break;
    const time = sweep(bodyAt(feet), level, way)?.time ?? 1;
    feet = keepSkin(along(feet, way, time), rules);
    wish = scale(wish, 1 - time);
  }
  return feet;
}

/** One frame: a level stride, then a fall that is long enough to follow the ground down. */
export const walk = (feet: Vec3, stride: Vec3, rules: Rules): Vec3 =>
  move(move(feet, stride, rules), [0, -0.2, 0], rules);
