import type { Triangle } from "../../geometry/shapes.ts";
import { distance, least, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { closestOnTriangle } from "./closest.ts";
import { closestOfLines, pointAt, type Line, type PointPair } from "./lines.ts";
import { triangleEdges } from "./outline.ts";

export type EndsAndEdgesSteps = { ends(pair: PointPair): Draft; edges(pair: PointPair): Draft };

const nearest = (pairs: readonly PointPair[]): PointPair => least(pairs, ([p, q]) => distance(p, q));

/**
 * A line that does not pierce a shape comes closest at one of its own ends or at one of the shape's edges.
 * `closestTo(p)` is the shape's point closest to p.
 */
export function closestFeatures(
  line: Line,
  edges: readonly Line[],
  closestTo: (p: Vec3) => Vec3,
  steps?: EndsAndEdgesSteps,
): PointPair {
  const ends = [0, line.length].filter(Number.isFinite).map((t) => pointAt(line, t));
  const atEnd = nearest(ends.map((end) => [end, closestTo(end)]));
  steps?.ends(atEnd);

  const atEdge = nearest(edges.map((edge) => closestOfLines(line, edge)));
  steps?.edges(atEdge);

  return nearest([atEnd, atEdge]);
}

export const closestToTriangle = (line: Line, triangle: Triangle, slack: number): PointPair =>
  closestFeatures(line, triangleEdges(triangle), (p) => closestOnTriangle(triangle, p, slack));

/** Whether a line with no clean crossing still touches the triangle: at an edge, or with an end. */
export function grazes(line: Line, triangle: Triangle, slack: number): boolean {
  const [p, q] = closestToTriangle(line, triangle, slack);
  return distance(p, q) <= slack;
}
