import type { Core, Face } from "../core/core.ts";
import { dot, reject, sub, unit, type Vec3 } from "../vector.ts";

/** On a steeper face or edge, seen along the normal, a slip sideways would change the height too much. */
const LEAST_FACING = 0.05;

/**
 * The parts of a core that face along `direction` and reach `level` that way: its faces, or else its edges, each as a
 * face with two corners.
 */
export function piecesOf(core: Core, direction: Vec3, level: number): Face[] {
  const counts = ({ normal, corners }: Face): boolean =>
    dot(normal, direction) > LEAST_FACING && corners.some((p) => dot(p, direction) >= level);

  const faces = core.faces().filter(counts);
  if (faces.length > 0) return faces;
  return core.edges().flatMap((corners) => {
    const line = unit(sub(corners[1], corners[0]));
    const across = line && reject(direction, line);
    const normal = across && dot(across, direction) > LEAST_FACING ** 2 && unit(across);
    return normal && counts({ normal, corners }) ? [{ normal, corners }] : [];
  });
}
