import { aabb, type AABB } from "../../../geometry/index.ts";
import { least } from "../../../geometry/vector.ts";
import { add, along, dot, scale, sub, type Vec3 } from "../../../vector.ts";
import { NOISE } from "../../kit/numbers.ts";

export type Span = readonly [enter: number, leave: number];

export interface Hit {
  readonly time: number;
  /** Out of the wall. */
  readonly normal: Vec3;
  readonly wall: AABB;
}

/** For each axis, when the box's centre is within the grown wall's slab. */
export function spansOf(box: AABB, wall: AABB, move: Vec3): Span[] {
  const reach = add(wall.halfSize, box.halfSize);
  const offset = sub(wall.center, box.center);
  return ([0, 1, 2] as const).map((i): Span => {
    const within = Math.abs(offset[i]) <= reach[i] + NOISE;
    if (move[i] === 0) return within ? [-Infinity, Infinity] : [Infinity, -Infinity];
    const half = Math.sign(move[i]) * reach[i];
    return [(offset[i] - half) / move[i], (offset[i] + half) / move[i]];
  });
}

/** Where the box runs into the wall. A wall that it is already in, or on, does not count. */
export function sweepBox(box: AABB, wall: AABB, move: Vec3): Hit | null {
  const spans = spansOf(box, wall, move);
  const enter = Math.max(...spans.map((span) => span[0]));
  const leave = Math.min(...spans.map((span) => span[1]));
  if (enter > leave || enter < -NOISE || enter > 1) return null;
  const last = spans.findIndex((span) => span[0] === enter);
  const side = (i: 0 | 1 | 2): number => (i === last ? -Math.sign(move[i]) : 0);
  return { time: Math.max(0, enter), normal: [side(0), side(1), side(2)], wall };
}

export interface Leg {
  readonly to: Vec3;
  readonly hit: Hit | null;
}

export function slide(box: AABB, walls: readonly AABB[], move: Vec3, passes: number, skin: number): Leg[] {
  const legs: Leg[] = [];
  while (legs.length < passes && dot(move, move) > 0) {
    const hits = walls.flatMap((wall) => sweepBox(box, wall, move) ?? []);
    if (hits.length === 0) return [...legs, { to: add(box.center, move), hit: null }];
    const hit = least(hits, ({ time }) => time);
    const time = Math.max(0, hit.time + skin / dot(move, hit.normal));
    box = aabb({ ...box, center: along(box.center, move, time) });
    legs.push({ to: box.center, hit });
    const rest = scale(move, 1 - time);
    move = along(rest, hit.normal, -dot(rest, hit.normal));
  }
  return legs;
}
