import type { Core, Direction } from "./core/core.ts";
import type { AxisSource } from "./results.ts";
import { commonNormal } from "./vector.ts";

export interface Candidate {
  readonly source: AxisSource;
  /** `null` for a collapsed face or edge, and for edges that are exactly parallel. */
  readonly axis: Direction;
}

/**
 * The axes that could separate two cores: the face normals of `a`, those of `b`, then each edge of `a`
 * crossed with each edge of `b`.
 */
export function candidateAxes(a: Core, b: Core): Candidate[] {
  const candidates: Candidate[] = [];
  a.normals().forEach((axis, i) => candidates.push({ source: { a: i }, axis }));
  b.normals().forEach((axis, j) => candidates.push({ source: { b: j }, axis }));
  const edgesB = b.directions();
  a.directions().forEach((u, i) => {
    edgesB.forEach((v, j) => candidates.push({ source: { a: i, b: j }, axis: u && v && commonNormal(u, v) }));
  });
  return candidates;
}
