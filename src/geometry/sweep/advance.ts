import { amidPatch } from "../contact/patch.ts";
import type { Core } from "../core/core.ts";
import { Difference, gapAlong } from "../gjk/Difference.ts";
import { gjk } from "../gjk/gjk.ts";
import { witness, type Simplex } from "../gjk/simplex.ts";
import { onGrid } from "../hull/facet.ts";
import { TOLERANCE } from "../precision.ts";
import type { SweepHit } from "../results.ts";
import { along, dot, length, negate, scale, type Vec3 } from "../vector.ts";

/** For this many steps, any plane that shows half the distance is good enough to advance to. */
const HASTY_STEPS = 16;

/**
 * Conservative advancement. GJK gives a plane between the two cores; `a` cannot touch `b` before it has crossed the
 * gap to that plane, so it advances that far and asks again. This is Newton's method on the distance, which is
 * convex in time: each full step at least quarters the product of the gap and the closing speed, so it ends.
 *
 * Gives the first touch, `null` for none, or `"start"` if they touch before any move.
 */
export function advance(a: Core, b: Core, move: Vec3, size: number): SweepHit | "start" | null {
  const difference = new Difference(a, b, size);
  const { step } = difference;
  const tolerance = TOLERANCE * size;
  // Each step stops this far short, or rounding could carry a grazing shape past the place where it touches.
  const short = tolerance / 16;
  const radii = a.radius + b.radius;
  const hasty = (lower: number, upper: number): boolean =>
    lower * step - radii > Math.max(tolerance, (upper * step - radii) / 2);

  let time = 0;
  let from: Simplex | undefined;
  let wall: { normal: Vec3; gap: number } | undefined;
  for (let steps = 0; ; steps++) {
    // Moving `a` moves A − B. It is less work to move the origin the other way, and the simplex stays good.
    const target = onGrid(scale(move, -time), step);
    const { nearest, search } = gjk(difference, {
      target,
      from,
      onRound: steps < HASTY_STEPS ? hasty : undefined,
    });
    from = nearest.simplex;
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
    const onB = amidPatch(b, a, negate(normal), tolerance, witness(nearest, "onB"), scale(move, time));
    return { time, normal, point: along(onB, normal, -b.radius) };
  }
}
