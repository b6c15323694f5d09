import { landmarksOfShape } from "../drawing/extent.ts";
import type { CameraProp } from "../figure/camera/cameraProp.ts";
import {
  DEFAULT_VIEW,
  fittedPosition,
  landmarksOf,
  NARROWEST_ASPECT,
  regionOf,
} from "../figure/camera/framing.ts";
import { along, sub, type Vec3 } from "../geometry/vector.ts";
import type { Preset } from "./types.ts";
import { sceneOf } from "./values.ts";

const rounded = ([x, y, z]: Vec3): Vec3 => [Number(x.toFixed(2)), Number(y.toFixed(2)), Number(z.toFixed(2))];

/** The `camera` prop for a preset's view, in numbers that are fit to paste. */
export function presetCamera(preset: Preset): CameraProp | undefined {
  const { view, zoom, projection } = preset;
  if (!view && !zoom && !preset.target) return projection && { projection };
  const scene = sceneOf(preset);
  const shapes = Object.keys(preset.shapes).map((id) => scene.shape(id));
  const landmarks = landmarksOf(shapes.flatMap(landmarksOfShape), shapes);
  const target = rounded(preset.target ?? regionOf(landmarks).center);
  const fitted = fittedPosition(landmarks, target, view ?? DEFAULT_VIEW, NARROWEST_ASPECT);
  return {
    position: rounded(along(target, sub(fitted, target), 1 / (zoom ?? 1))),
    target,
    ...(projection && { projection }),
  };
}
