import { distance, type Vec3 } from "../../geometry/vector.ts";
import { presetCamera } from "../presetCamera.ts";
import type { Preset } from "../types.ts";

/** Stands the camera this far from its target, for a picture whose marks reach beyond its shapes. */
export function fromDistance(wanted: number, preset: Preset & { target: Vec3 }): Preset {
  const fitted = presetCamera({ ...preset, zoom: 1 })!.position as Vec3;
  return { ...preset, zoom: distance(fitted, preset.target) / wanted };
}
