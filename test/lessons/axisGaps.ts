import { separatingAxes } from "../../src/geometry/index.ts";

/** The gap on each candidate axis of a scene's first two shapes, in the inspector's order; null if skipped. */
export function gapsOf(scene) {
  const [a, b] = Object.keys(scene.preset.shapes).map((id) => scene.shape(id));
  return separatingAxes(a, b).map(({ gap }) => gap);
}

/** The rows, counted from 0, that show a gap. */
export const partingRows = (scene) => gapsOf(scene).flatMap((gap, row) => (gap > 1e-9 ? [row] : []));

export const widest = (gaps) => Math.max(...gaps.filter((gap) => gap !== null));
