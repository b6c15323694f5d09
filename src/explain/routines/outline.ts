import { BOX_EDGES, cornersOf, type Box } from "../../geometry/box.ts";
import type { Triangle } from "../../geometry/shapes.ts";
import { lineBetween, type Line } from "./lines.ts";

/** A shape with flat faces. */
export type Polytope = Triangle | Box;

export const triangleEdges = ({ a, b, c }: Triangle): [Line, Line, Line] => [
  lineBetween(a, b),
  lineBetween(b, c),
  lineBetween(c, a),
];

/** Four edges along each of the box's axes in turn. */
export function boxEdges(box: Box): Line[] {
  const corners = cornersOf(box);
  return BOX_EDGES.map(([from, to]) => lineBetween(corners[from]!, corners[to]!));
}
