import { landmarksOfShape } from "../../drawing/extent.ts";
import type { Region } from "../../drawing/painter.ts";
import type { CameraProp } from "../../figure/camera/cameraProp.ts";
import {
  DEFAULT_VIEW,
  fittedPosition,
  landmarksOf,
  NARROWEST_ASPECT,
  regionOf,
} from "../../figure/camera/framing.ts";
import { along, distance, unit, type Vec3 } from "../../geometry/vector.ts";
import type { LessonState, Preset, Values } from "./types.ts";
import { sceneOf, tryScene } from "./values.ts";

const FACE_ON = { xy: [0, 0, 1], xz: [0, 1, 0], yz: [1, 0, 0] } as const;
// A shape that has been moved may come this close to the picture's edge.
const TIGHT_MARGIN = 1.08;

const rounded = ([x, y, z]: Vec3): Vec3 => [Number(x.toFixed(2)), Number(y.toFixed(2)), Number(z.toFixed(2))];

function landmarksIn(scene: LessonState): Region[] {
  const shapes = Object.keys(scene.preset.shapes).map((id) => scene.shape(id));
  return landmarksOf(shapes.flatMap(landmarksOfShape), shapes);
}

/** The `camera` prop for a preset's view, in numbers that are fit to paste. It backs off to hold the shapes at `values`. */
export function presetCamera(preset: Preset, values?: Values): CameraProp | undefined {
  const { plane, zoom = 1, projection } = preset;
  const view = preset.view ?? (plane ? FACE_ON[plane] : DEFAULT_VIEW);
  const start = landmarksIn(sceneOf(preset));
  const target = rounded(preset.target ?? regionOf(start).center);
  const fitted = (landmarks: Region[], margin?: number): number =>
    distance(target, fittedPosition(landmarks, target, view, NARROWEST_ASPECT, margin));

  const usual = preset.distance ?? fitted(start) / zoom;
  const moved = values && tryScene(preset, values);
  // A preset may choose to stand nearer than holds all of its shapes.
  const held = Math.max(usual, fitted(start, TIGHT_MARGIN));
  const backing = moved ? Math.max(1, fitted(landmarksIn(moved), TIGHT_MARGIN) / held) : 1;

  const chosen = preset.view ?? preset.zoom ?? preset.target ?? preset.distance;
  if (chosen === undefined && backing === 1) return projection && { projection };
  return {
    position: rounded(along(target, unit(view)!, usual * backing)),
    target,
    ...(projection && { projection }),
  };
}
