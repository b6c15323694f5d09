import { landmarksOfShape } from "../../drawing/extent.ts";
import type { CameraProp } from "../../figure/camera/cameraProp.ts";
import { DEFAULT_VIEW, fittedPosition, landmarksOf, regionOf } from "../../figure/camera/framing.ts";
import { contact } from "../../geometry/index.ts";
import { dot, normalize, reject, unit, type Vec3 } from "../../geometry/vector.ts";
import { moved } from "../search/edit.ts";
import { normalsOf } from "../search/features.ts";
import type { Scene } from "../search/scene.ts";

// Views from all round and a little above, none straight down an axis.
const VIEWS: readonly Vec3[] = [0.2, 0.4, 0.65].flatMap((tilt) =>
  Array.from({ length: 24 }, (_, step): Vec3 => {
    const turn = ((step + 0.5) * Math.PI) / 12;
    return [Math.sin(turn) * Math.cos(tilt), Math.sin(tilt), Math.cos(turn) * Math.cos(tilt)];
  }),
);

/** Nobody posed a failing scene, so choose the view: across the gap and any ray, with no flat shape edge-on. */
export function cameraFor({ pair, move }: Scene): CameraProp {
  const { normal, distance } = contact(...pair);
  const flats = pair.flatMap((shape) =>
    "halfSize" in shape || shape.kind === "hull" ? [] : normalsOf(shape),
  );
  const lines = pair.flatMap((shape) => (shape.kind === "ray" ? [shape.direction] : []));
  const hasGapToShow = Number.isFinite(distance) && !(distance === 0 && pair[0].kind === "point");
  if (hasGapToShow) lines.push(normal);
  if (move) lines.push(normalize(move));
  const usual = unit(DEFAULT_VIEW)!;

  function clutter(view: Vec3): number {
    const facing = (direction: Vec3): number => Math.abs(dot(view, direction));
    const endOn = lines.map(facing);
    const edgeOn = flats.map((flat) => 4 * Math.max(0, 0.45 - facing(flat)));
    return [...endOn, ...edgeOn].reduce((sum, part) => sum + part, 0) - 0.4 * dot(view, usual);
  }

  const clearest = VIEWS.reduce((best, next) => (clutter(next) < clutter(best) ? next : best));
  // Beside A − B the shapes are off centre, where perspective would close a gap.
  const hasHull = pair.some(({ kind }) => kind === "hull");
  const view = hasHull && hasGapToShow ? reject(clearest, normal) : clearest;
  const landmarks = landmarksOf(
    [...pair, ...(move ? [moved(pair[0], move)] : [])].flatMap(landmarksOfShape),
    pair,
  );
  const target = regionOf(landmarks).center;
  return {
    target,
    position: fittedPosition(landmarks, target, view, 1),
    ...(hasHull && { projection: "orthographic" }),
  };
}
