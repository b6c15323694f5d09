import { useFrame, useThree } from "@react-three/fiber";
import { useLayoutEffect, useRef } from "react";
import { MathUtils, Spherical, Vector3 } from "three";
import { prefersReducedMotion } from "../../drawing/scheme.ts";
import { along, distance, dot, sub, unit } from "../../geometry/vector.ts";
import { useCell } from "../../scene/cell.ts";
import { useFigure, type Sightline } from "../figureState.ts";
import type { Pose, Viewpoint } from "./Viewpoint.ts";

const SWING_MS = 700;

/** The pose that looks along a sightline, from whichever end is nearer to the present one. */
function poseAlong({ direction, target }: Sightline, from: Pose): Pose {
  const side = dot(direction, sub(from.position, from.target)) < 0 ? -1 : 1;
  const range = distance(from.position, from.target);
  return { target, position: along(target, unit(direction) ?? [0, 0, 1], side * range) };
}

function blend(from: Pose, to: Pose, share: number): Pose {
  const anglesOf = ({ position, target }: Pose): Spherical =>
    new Spherical().setFromVector3(new Vector3(...sub(position, target)));
  const [a, b] = [anglesOf(from), anglesOf(to)];
  const turn = MathUtils.euclideanModulo(b.theta - a.theta + Math.PI, 2 * Math.PI) - Math.PI;
  const target = new Vector3(...from.target).lerp(new Vector3(...to.target), share);
  const offset = new Vector3().setFromSphericalCoords(
    MathUtils.lerp(a.radius, b.radius, share),
    MathUtils.lerp(a.phi, b.phi, share),
    a.theta + turn * share,
  );
  return { position: offset.add(target).toArray(), target: target.toArray() };
}

/** Swings the camera to the figure's sightline in a parallel projection, and back when it is cleared. */
export function useSightline(viewpoint: Viewpoint, parallelByChoice: boolean): void {
  const figure = useFigure("Figure");
  const sightline = useCell(figure.sightline);
  const resets = useCell(figure.resets);
  const invalidate = useThree((state) => state.invalidate);
  const swing = useRef<{ from: Pose; to: Pose; start: number }>(null);
  const home = useRef<Pose>(null);

  // Reset frames the scene afresh, so there is nowhere to swing back to.
  useLayoutEffect(() => void (home.current = swing.current = null), [resets]);

  useLayoutEffect(() => {
    viewpoint.setParallel(parallelByChoice || sightline !== null);
    const from = viewpoint.pose;
    const to = sightline ? poseAlong(sightline, from) : home.current;
    if (!to) return;
    // A sightline that moves with a dragged shape is followed at once, or by the swing under way.
    const following = sightline !== null && home.current !== null;
    home.current = sightline ? (home.current ?? from) : null;
    if (following && swing.current) swing.current.to = to;
    else if (following || prefersReducedMotion()) viewpoint.moveTo(to);
    else swing.current = { from, to, start: performance.now() };
    invalidate();
  }, [viewpoint, sightline, parallelByChoice, invalidate]);

  useFrame(() => {
    if (!swing.current) return;
    const { from, to, start } = swing.current;
    const share = MathUtils.smootherstep(performance.now(), start, start + SWING_MS);
    viewpoint.moveTo(blend(from, to, share));
    if (share === 1) swing.current = null;
  });
}
