import { closestPair, gapOf } from "../routines/nearest.ts";
import type { Polytope } from "../routines/outline.ts";
import { nearestEdge, nearestEnd } from "../routines/rim.ts";
import { asBox, type Line } from "../routines/views.ts";
import type { CapsuleSolidSteps } from "../steps/capsuleSolid.ts";
import { rayTriangle } from "./rayTriangle.ts";
import { slabs } from "./slabs.ts";

/** Unless a capsule's core hits a box or triangle, it comes closest at one of its ends or at an edge. */
export function capsuleSolid(core: Line, shape: Polytope, slack: number, show?: CapsuleSolidSteps): boolean {
  const hits = shape.kind === "triangle" ? rayTriangle(core, shape, slack) : slabs(core, asBox(shape), slack);
  show?.core(hits);
  if (hits) return true;

  const atEnd = nearestEnd(core, shape);
  show?.ends(atEnd);

  const atEdge = nearestEdge(core, shape);
  show?.edges(atEdge);

  const closest = closestPair([atEnd, atEdge]);
  show?.compare(closest);
  return gapOf(closest) <= core.radius + slack;
}
