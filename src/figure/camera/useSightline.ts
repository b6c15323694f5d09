import { useLayoutEffect, useRef } from "react";
import { prefersReducedMotion } from "../../drawing/scheme.ts";
import { along, distance, dot, sub, unit } from "../../geometry/vector.ts";
import { useCell } from "../../state/cell.ts";
import { useFigure, type Sightline } from "../figureState.ts";
import type { Pose } from "./pose.ts";
import type { Viewpoint } from "./Viewpoint.ts";

/** The pose that looks along a sightline, from whichever end is nearer to the present one. */
function poseAlong({ direction, target }: Sightline, from: Pose): Pose {
  const side = dot(direction, sub(from.position, from.target)) < 0 ? -1 : 1;
  const range = distance(from.position, from.target);
  return { target, position: along(target, unit(direction) ?? [0, 0, 1], side * range) };
}

/** Swings the camera to the figure's sightline in a parallel projection, and back when it is cleared. */
export function useSightline(viewpoint: Viewpoint, parallelByChoice: boolean): void {
  const figure = useFigure("Figure");
  const sightline = useCell(figure.sightline);
  const resets = useCell(figure.resets);
  const home = useRef<Pose>(null);

  // Reset frames the scene afresh, so there is nowhere to swing back to.
  useLayoutEffect(() => void (home.current = null), [resets]);

  useLayoutEffect(() => {
    viewpoint.setParallel(parallelByChoice || sightline !== null);
    const from = viewpoint.pose;
    const to = sightline ? poseAlong(sightline, from) : home.current;
    if (!to || viewpoint.locked) return;
    const following = sightline !== null && home.current !== null;
    home.current = sightline ? (home.current ?? from) : null;
    // A sightline that moves with a dragged shape is followed at once, or by the swing under way.
    if (following) viewpoint.redirect(to);
    else if (prefersReducedMotion()) viewpoint.jumpTo(to);
    else viewpoint.swingTo(to);
  }, [viewpoint, sightline, parallelByChoice]);
}
