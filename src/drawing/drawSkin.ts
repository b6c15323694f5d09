import { outOfFrame, type Posed } from "../geometry/pose.ts";
import { scale } from "../geometry/vector.ts";
import type { Brush } from "./Brush.ts";
import { spanning } from "./placements.ts";
import { skinOf } from "./skin.ts";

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
