import { outOfFrame } from "../geometry/pose.ts";
import type { Hull } from "../geometry/shapes.ts";
import type { Brush } from "./Brush.ts";
import { drawDot } from "./drawMark.ts";
import { drawSkin } from "./drawSkin.ts";
import { SEGMENT, TRIANGLE } from "./forms.ts";
import { fansOf, hasFewPoints } from "./outline.ts";
import { between, onCorners } from "./placements.ts";

/** One whose points may be dragged is made of unit forms, so that a drag builds no buffer. */
export function drawHull(brush: Brush, hull: Hull): void {
  if (!hasFewPoints(hull)) return drawSkin(brush, hull);
  const { corners, edges, faces } = hull.surface;
  const placed = corners.map((corner) => outOfFrame(hull, corner));
  for (const [a, b, c] of fansOf(hull)) brush.solid(TRIANGLE, onCorners(placed[a]!, placed[b]!, placed[c]!));
  if (brush.plain && faces.length > 2) return;
  for (const [from, to] of edges) brush.edge(SEGMENT, between(placed[from]!, placed[to]!));
  // A corner shows by its edges. The other points would not show at all.
  for (const p of hull.points) {
    const isCorner = faces.length > 0 && corners.some((corner) => corner.every((part, i) => part === p[i]));
    if (!isCorner) drawDot(brush.painter, outOfFrame(hull, p), brush.color, 3);
  }
}
