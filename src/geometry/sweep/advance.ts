import { amidPatch } from "../contact/patch.ts";
import type { Core } from "../core/core.ts";
import { Difference, gapAlong } from "../gjk/Difference.ts";
import { gjk } from "../gjk/gjk.ts";
import { joined, blend, type Simplex } from "../gjk/simplex.ts";
import { toGrid } from "../hull/facet.ts";
import { TOLERANCE } from "../precision.ts";
import type { SweepHit } from "../results.ts";
import { along, dot, heightAbove, length, negate, scale, sub, unit, type Vec3 } from "../vector.ts";

/** For this many steps, any plane with a gap before it is good enough to advance to. */
const HASTY_STEPS = 16;

/** When a point that moves from the origin first comes within `radius` of `center`; infinite if it never does. */
function firstWithin(center: Vec3, move: Vec3, radius: number): number {
  if (length(center) <= radius) return 0;
  const speed = length(move);
  const nearest = dot(center, move) / speed;
  const miss = length(along(center, move, -nearest / speed));
  if (!(nearest > 0 && miss <= radius)) return Infinity;
  return Math.max(0, nearest - Math.sqrt((radius - miss) * (radius + miss))) / speed;
}

/**
 * Conservative advancement. GJK gives a plane between the two cores; `a` cannot touch `b` before it has crossed the
 * gap to that plane, so it advances that far and asks again. This is Newton's method on the distance, which is
 * convex in time: each full step at least quarters the product of the gap and the closing speed, so it ends.
 *
 * Gives the first touch, `null` for none, or `"start"` if they touch before any move.
 */
export function advance(a: Core, b: Core, move: Vec3, size: number): SweepHit | "start" | null {
  const difference = new Difference(a, b, size);
  const { step, slack } = difference;
  const tolerance = TOLERANCE * size;
  // Each step stops this far short, or rounding could carry a grazing shape past the place where it touches.
  const short = tolerance / 16;
  const radii = a.radius + b.radius;
  const hasty = (lower: number): boolean => lower * step - radii > 2 * tolerance;

  // Nothing happens before the balls around the two shapes touch.
  const ballA = a.ball();
  const ballB = b.ball();
  const offset = sub(ballB.center, ballA.center);
  let time = firstWithin(offset, move, ballA.radius + ballB.radius + radii + 8 * tolerance);
  if (time > 1) return null;

  let from: Simplex = [difference.support(unit(along(offset, move, -time)) ?? [1, 0, 0])];
  let wall: { normal: Vec3; gap: number } | undefined;
  for (let steps = 0; ; steps++) {
    // Moving `a` moves A − B. It is less work to move the origin the other way, and the simplex stays good.
    const target: Vec3 = [
      toGrid(-time * move[0], step),
      toGrid(-time * move[1], step),
      toGrid(-time * move[2], step),
    ];
    const { nearest, search } = gjk(difference, {
      target,
      from,
      onRound: steps < HASTY_STEPS ? hasty : undefined,
    });
    // The point that was just found is worth keeping, unless it adds nothing.
    const isNew = search && nearest.distance - heightAbove(target, search.found.at, search.direction) > slack;
    from = isNew ? joined(nearest.simplex, search.found) : nearest.simplex;
    const plane = search && {
      normal: search.direction,
      gap: gapAlong(search.direction, search.found) - radii,
    };
    const speed = plane ? dot(plane.normal, move) : 0;

    if (plane && plane.gap - time * speed > (wall ? tolerance / 2 : tolerance)) {
      if (plane.gap - speed > tolerance / 4) return null;
      time = Math.min(1, (plane.gap - short) / speed);
      wall = plane;
      continue;
    }
    if (!wall) return "start";

    // Round shapes keep their cores apart, and GJK's last direction is the truest. Flat ones touch on the wall.
    const { normal, gap } = plane && radii > 1000 * tolerance ? plane : wall;
    // What was left short is made up, unless the move is so slanted that this would take it far along the wall.
    const exact = gap / dot(normal, move);
    if (Math.abs(exact - time) * length(move) <= tolerance) time = Math.max(0, Math.min(1, exact));
    const onB = amidPatch(b, a, negate(normal), tolerance, blend(nearest, "onB"), scale(move, time));
    return { time, normal, point: along(onB, normal, -b.radius) };
  }
}
