import type { Core, Face } from "../core/core.ts";
import { cross, dot, reject, sub, unit, type Vec3 } from "../vector.ts";

/** On a steeper face or edge, seen along the normal, a slip sideways would change the height too much. */
const LEAST_FACING = 0.05;

/** Each piece of one shape is clipped against each of the other, so only the largest are kept. */
const MOST_PIECES = 24;

/** Twice the area of a face, seen along `direction`. */
const areaOf = ({ corners }: Face, direction: Vec3): number =>
  corners.reduce(
    (sum, p, i) =>
      i < 2 ? 0 : sum + dot(cross(sub(corners[i - 1]!, corners[0]!), sub(p, corners[0]!)), direction),
    0,
  );

/**
 * The parts of a core that face along `direction` and come within `depth` of its furthest point that way: its faces,
 * or else its edges, each as a face with two corners.
 */
export function piecesOf(core: Core, direction: Vec3, depth: number): Face[] {
  const level = core.reach(...direction) - depth;
  const counts = ({ normal, corners }: Face): boolean =>
    dot(normal, direction) > LEAST_FACING && corners.some((p) => dot(p, direction) >= level);

  const faces = core.faces().filter(counts);
  const edges = (): Face[] =>
    core.edges().flatMap((corners) => {
      const line = unit(sub(corners[1], corners[0]));
      const across = line && reject(direction, line);
      const normal = across && dot(across, direction) > LEAST_FACING ** 2 && unit(across);
      return normal && counts({ normal, corners }) ? [{ normal, corners }] : [];
    });
  return (faces.length > 0 ? faces : edges())
    .map((piece) => ({ piece, area: areaOf(piece, direction) }))
    .sort((p, q) => q.area - p.area)
    .slice(0, MOST_PIECES)
    .map(({ piece }) => piece);
}
