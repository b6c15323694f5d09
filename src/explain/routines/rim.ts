import { closestPoint } from "../../geometry/index.ts";
import { closestPair, gapOf, nearestOfLines, type PointPair } from "./nearest.ts";
import { edgesOf, type Polytope } from "./outline.ts";
import { endsOf, type Line } from "./views.ts";

/** The end of `line` that is nearest to `shape`, and the shape's point nearest to that. */
export const nearestEnd = (line: Line, shape: Polytope): PointPair =>
  closestPair(endsOf(line).map((end) => [end, closestPoint(shape, end)]));

/** Where `line` comes nearest to one of the shape's edges. */
export const nearestEdge = (line: Line, shape: Polytope): PointPair =>
  closestPair(edgesOf(shape).map((edge) => nearestOfLines(line, edge)));

/** Whether a line that does not clearly pierce the shape still touches it: at an edge, or with an end. */
export const grazes = (line: Line, shape: Polytope, slack: number): boolean =>
  gapOf(nearestEdge(line, shape)) <= slack || gapOf(nearestEnd(line, shape)) <= slack;
