import { TOLERANCE } from "../precision.ts";
import { distance, greatest, heightAbove } from "../vector.ts";
import { tiltOf } from "./Best.ts";
import { FLAT, type Part, type Push, type Vicinity } from "./Vicinity.ts";

// One triangle's way out may lead straight into its neighbour: a post in a finely cut floor would leave sideways. Such
// a push is blocked, and the surface that the triangle is part of is asked instead.

/** A push, and the triangles on which to look for the points of its manifold. */
export interface Surface {
  readonly push: Push;
  readonly parts: () => readonly Part[];
}

/** Each triangle's own push, the deepest first. Of those that tie, a face's comes before its neighbour's edge. */
function ownPushes(vicinity: Vicinity, parts: readonly Part[], margin: number): Push[] {
  const { tolerance } = vicinity;
  const ranked: { push: Push; rank: number }[] = [];
  let face: Push | undefined;
  for (const part of parts) {
    // More of a face that already pushes can add nothing, and a box may rest on thousands.
    if (face && vicinity.liesIn(face, part, 0)) continue;
    const push = vicinity.pushOf(part);
    if (push.distance > margin + tolerance) continue;
    const isFace = tiltOf(part, push.normal) <= 1000 * TOLERANCE;
    if (isFace) face = push;
    ranked.push({ push, rank: push.distance - (isFace ? 2 * tolerance : 0) });
  }
  return ranked.sort((p, q) => p.rank - q.rank).map(({ push }) => push);
}

/**
 * For the blocked triangles: one way out of all that is near, where the mesh is convex there, and else one for each
 * flat surface. Free pushes are added to `free`. Where a surface has none, it pushes along its face.
 */
function askSurfaces(vicinity: Vicinity, blocked: readonly Push[], free: Push[]): Surface[] {
  const { tolerance } = vicinity;
  const isCleared = ({ part }: Push): boolean => free.some((push) => vicinity.isBehind(push, part, 0));
  const planes = blocked.flatMap((own) => (!isCleared(own) && vicinity.pushOfPlane(own)) || []);
  if (planes.length === 0) return [];
  // No way out that is shorter than a plane's can meet a triangle that is further off than that.
  const reachOf = (plane: Push): number => Math.max(0, -plane.distance) + 4 * tolerance;
  const reach = reachOf(greatest(planes, (plane) => plane.distance));
  const whole = vicinity.pushOfAll(vicinity.near(reach));
  if (whole && whole.distance >= -reach) free.push(whole);

  const asked = new Set<number>();
  return planes.flatMap((plane) => {
    if (asked.has(plane.part.index) || isCleared(plane)) return [];
    const parts = [plane.part, ...vicinity.nearIn(plane, reachOf(plane))];
    for (const { index } of parts) asked.add(index);
    const push = parts.length > 2 && vicinity.pushOfAll(parts);
    if (!push) return [{ push: vicinity.pushWithin(plane, parts), parts: () => parts }];
    free.push(push);
    return [];
  });
}

/** The surfaces of a mesh that come within `margin` of a shape, the deepest first. */
export function surfacesNear(vicinity: Vicinity, margin: number): Surface[] {
  const { tolerance, core } = vicinity;
  const near = vicinity.near(margin + tolerance);
  const free: Push[] = [];
  const blocked: Push[] = [];
  ownPushes(vicinity, near, margin).forEach((own, i) => {
    if (free.some((push) => vicinity.isBehind(push, own.part, 0))) return;
    // While the core is clear of a triangle, whatever blocks its push is nearer, and has a push of its own.
    const isClear = own.distance + core.radius > tolerance;
    if ((isClear && i === 0) || vicinity.isFree(own)) free.push(own);
    else if (!isClear) blocked.push(own);
  });
  const faces = askSurfaces(vicinity, blocked, free);
  const behind = (push: Push) => (): Part[] => near.filter((part) => vicinity.isBehind(push, part));
  const all = [...free.map((push) => ({ push, parts: behind(push) })), ...faces];
  all.sort((p, q) => p.push.distance - q.push.distance);

  // Pushes that go the same way are one.
  const kept: Surface[] = [];
  const repeats = ({ push }: Surface, { push: other }: Surface): boolean =>
    distance(push.normal, other.normal) <= 2 * FLAT && vicinity.isBehind(other, push.part);
  for (const surface of all) if (!kept.some((other) => repeats(surface, other))) kept.push(surface);

  // A box that hangs over a table's edge dips into its side from within. The top's push clears that side too.
  const touches = (push: Push, { a, b, c }: Part): boolean =>
    [a, b, c].some((p) => heightAbove(p, push.point, push.normal) >= -4 * tolerance);
  const walls = new Set(kept.map(({ push }) => push).filter((push) => free.includes(push)));
  return kept.filter(({ push, parts }) => {
    const hides = (wall: Push): boolean =>
      wall !== push &&
      vicinity.isBehind(wall, push.part, 0) &&
      parts().every((part) => !touches(push, part) || vicinity.isBehind(wall, part, 0));
    const isHidden = [...walls].some(hides);
    if (isHidden) walls.delete(push);
    return !isHidden;
  });
}
