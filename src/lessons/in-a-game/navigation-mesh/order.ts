import { plane, raycast, type Ray, type Triangle } from "../../../geometry/index.ts";
import { distance, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { CLIFF, LEVEL } from "./level.ts";
import { flat, locate } from "./locate.ts";
import type { Stroll } from "./useStroll.ts";
import { floorOf, walk, walkOf } from "./walk.ts";

/** How far the sliders for x and z go, and how many steps they take to a unit. */
export const [REACH_X, REACH_Z, STEPS] = [6, 4, 20];

const GROUND = plane({ normal: [0, 1, 0], distance: 0 });

const snap = (value: number, reach: number, round = Math.round): number =>
  Math.max(-reach, Math.min(reach, round(value * STEPS) / STEPS + 0));

/** The nearest place that the sliders can name and that has floor: mere rounding could step off an edge. */
function firmSpot(floor: readonly Triangle[], p: Vec3): Vec3 {
  const ways = [Math.floor, Math.ceil];
  const spots = ways.flatMap((x) =>
    ways.map((z): Vec3 => [snap(p[0], REACH_X, x), 0, snap(p[2], REACH_Z, z)]),
  );
  return spots.sort((q, r) => distance(q, p) - distance(r, p)).find((spot) => locate(floor, spot)) ?? flat(p);
}

/** The walk that a click orders: from where the agent stands to what the click's ray meets first. */
export function orderOf(scene: LessonState, sight: Ray): Stroll | null {
  const hits = [...LEVEL, ...CLIFF].flatMap((triangle) => raycast(sight, triangle) ?? []);
  const hit = hits.sort((p, q) => p.distance - q.distance)[0] ?? raycast(sight, GROUND);
  if (!hit) return null;
  const floor = floorOf(scene);
  const goal: Vec3 = [snap(hit.point[0], REACH_X), 0, snap(hit.point[2], REACH_Z)];
  // An agent with no floor under it is put down at the click.
  const start = firmSpot(floor, walkOf(scene)?.end.position ?? goal);
  return { start, goal, end: walk(floor, start, goal)?.end.position ?? start };
}
