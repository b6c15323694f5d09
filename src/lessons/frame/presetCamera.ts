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
import { PLANE_NORMALS } from "../../figure/planes.ts";
import { closestPoint, type Shape } from "../../geometry/index.ts";
import { along, distance, unit, type Vec3 } from "../../geometry/vector.ts";
import { roundAll } from "../../interaction/spelling.ts";
import type { LessonState, Preset, Values } from "./types.ts";
import { sceneOf, tryScene } from "./values.ts";

// A subject, or a shape that has been moved, may come this close to the picture's edge.
const TIGHT_MARGIN = 1.08;

const rounded = (p: Vec3): Vec3 => roundAll(p, 2);

const shapesIn = (scene: LessonState): Shape[] =>
  Object.keys(scene.preset.shapes).map((id) => scene.shape(id));

/** What must not leave the picture: all of each bounded shape, a ray's start, and a plane's nearest point. */
const essentials = (shapes: readonly Shape[], target: Vec3): Region[] =>
  shapes.flatMap((shape) =>
    shape.kind === "plane" ? [{ center: closestPoint(shape, target), radius: 0 }] : landmarksOfShape(shape),
  );

/** The `camera` prop for a preset's view, in numbers that are fit to paste. It backs off to hold the shapes at `values`. */
export function presetCamera(
  preset: Preset,
  values?: Values,
  aspect = NARROWEST_ASPECT,
): CameraProp | undefined {
  const { plane, zoom = 1, projection } = preset;
  const view = preset.view ?? (plane ? PLANE_NORMALS[plane] : DEFAULT_VIEW);
  const shapes = shapesIn(sceneOf(preset));
  const start = landmarksOf(shapes.flatMap(landmarksOfShape), shapes);
  const target = rounded(preset.target ?? regionOf(start).center);
  const fitted = (landmarks: Region[], margin?: number): number =>
    distance(target, fittedPosition(landmarks, target, view, NARROWEST_ASPECT, margin));

  const toShow = preset.subject?.map((center) =>
    distance(target, fittedPosition([{ center, radius: 0 }], target, view, aspect, TIGHT_MARGIN)),
  );
  const usual = toShow ? Math.max(...toShow) : (preset.distance ?? fitted(start) / zoom);
  const moved = values && tryScene(preset, values);
  // A preset may choose to stand nearer than holds all of its shapes.
  const held = Math.max(usual, fitted(essentials(shapes, target), TIGHT_MARGIN));
  const backing = moved ? Math.max(1, fitted(essentials(shapesIn(moved), target), TIGHT_MARGIN) / held) : 1;

  const chosen = preset.view ?? preset.zoom ?? preset.target ?? preset.distance ?? preset.subject;
  if (chosen === undefined && backing === 1) return projection && { projection };
  return {
    position: rounded(along(target, unit(view)!, usual * backing)),
    target,
    ...(projection && { projection }),
  };
}
