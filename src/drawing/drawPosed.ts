import { outOfFrame, type Posed } from "../geometry/pose.ts";
import type { Hull } from "../geometry/shapes.ts";
import { scale } from "../geometry/vector.ts";
import type { Brush } from "./Brush.ts";
import { drawDot } from "./drawMark.ts";
import { SEGMENT, TRIANGLE } from "./forms.ts";
import { hasFewPoints } from "./outline.ts";
import { between, onCorners, spanning } from "./placements.ts";
import { fansOf, skinOf } from "./skin.ts";

/** Up to this many lines are drawn as any shape's edges are. More grow thinner and fainter. */
const FEW_LINES = 120;

const thinning = (count: number): number => Math.min(1, Math.sqrt(FEW_LINES / count));

/** A mesh or a large hull, from forms of its own. */
export function drawSkin(brush: Brush, shape: Posed): void {
  const { center, size, faces, creases, wires } = skinOf(shape);
  const [x, y, z] = shape.axes;
  const placement = spanning(outOfFrame(shape, center), scale(x, size), scale(y, size), scale(z, size));
  const few = wires !== null && wires.count <= FEW_LINES;
  const isHull = shape.kind === "hull";
  if (isHull && (few || brush.plain)) brush.solid(faces, placement);
  else brush.surface(faces, placement, !few);
  if (isHull && brush.plain && shape.surface.faces.length > 2) return;
  if (isHull && few) return brush.edge(wires.form, placement);
  if (wires) {
    const opacity = 0.15 + 0.5 * thinning(wires.count);
    brush.edge(wires.form, placement, { width: 1, opacity, behind: 0.36 * thinning(wires.count) });
  }
  if (creases)
    brush.edge(creases.form, placement, { width: Math.max(1, brush.width * thinning(creases.count / 4)) });
}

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
