import { along, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Edge } from "../../geometry/triangle.ts";
import type { Stroke } from "../picture.ts";
import { place } from "../placements.ts";
import type { Projection } from "../Projection.ts";
import type { Layer } from "./Layer.ts";
import { circle, fading, onScreen } from "./screen.ts";

const FADE_PIECES = 6;
/** A line is looked at about this often, in pixels, for where it goes behind a body. */
const STRIDE = 10;
const MOST_LOOKS = 48;

function linesOf({ form, placement }: Stroke, view: Projection): Edge[] {
  if (form.kind === "ring") {
    const corners = circle(view, placement.at, placement.x, placement.y, form.coarse ? 0.4 : undefined);
    return corners.map((p, i) => [corners.at(i - 1)!, p]);
  }
  const end = (at: number): Vec3 =>
    place(placement, [form.ends[at]!, form.ends[at + 1]!, form.ends[at + 2]!]);
  return Array.from({ length: form.ends.length / 6 }, (_, i) => [end(6 * i), end(6 * i + 3)]);
}

/** The shares of a line at which it goes behind a body, or comes out again. Each is found by halving. */
function changes(isHiddenAt: (t: number) => boolean, pixels: number): number[] {
  const count = Math.min(MOST_LOOKS, Math.ceil(pixels / STRIDE));
  // Not at the very ends, where a hidden edge joins one that shows.
  const looks = Array.from({ length: count + 1 }, (_, i) => 0.02 + (0.96 * i) / count);
  const states = looks.map(isHiddenAt);
  return looks.flatMap((t, i) => {
    if (i === 0 || states[i] === states[i - 1]) return [];
    let [low, high] = [looks[i - 1]!, t];
    for (let round = 0; round < 5; round++) {
      if (isHiddenAt((low + high) / 2) === states[i]) high = (low + high) / 2;
      else low = (low + high) / 2;
    }
    return [(low + high) / 2];
  });
}

/** Paints a stroke in pieces, which are fainter where it fades or is behind a body. */
export function paintStroke(
  layer: Layer,
  view: Projection,
  stroke: Stroke,
  isHidden: (p: Vec3) => boolean,
): void {
  const { color, opacity = 1, width, dashes, fadeFrom = 1, behind = 0 } = stroke.style;
  const canHide = stroke.style.layer === "edge";
  const fades = Array.from(
    { length: fadeFrom < 1 ? FADE_PIECES : 0 },
    (_, i) => fadeFrom + ((1 - fadeFrom) * i) / FADE_PIECES,
  );
  for (const [start, end] of linesOf(stroke, view)) {
    const [first, last] = onScreen(view, [start, end]);
    if (!first || !last) continue;
    const pixels = Math.max(1, Math.hypot(last[0] - first[0], last[1] - first[1]));
    const at = (t: number): Vec3 => (t === 1 ? end : along(start, sub(end, start), t));
    const [p, q] = [view.project(start) ?? first, view.project(end) ?? last];
    const period = dashes && Math.max(3, Math.round(Math.hypot(q[0] - p[0], q[1] - p[1]) / dashes));
    const cuts = [0, ...fades, ...(canHide ? changes((t) => isHidden(at(t)), pixels) : []), 1].sort(
      (s, t) => s - t,
    );
    cuts.slice(1).forEach((to, i) => {
      const middle = (cuts[i]! + to) / 2;
      const [a, b] = onScreen(view, [at(cuts[i]!), at(to)]);
      const share = fading(middle, fadeFrom) * (canHide && isHidden(at(middle)) ? behind : 1);
      const pattern = period ? ([(6 * period) / 10, (4 * period) / 10] as const) : undefined;
      const look = {
        color,
        opacity: opacity * share,
        width,
        dashes: pattern,
        square: fadeFrom < 1 || !!period,
      };
      if (a && b) layer.line([a, b], look);
    });
  }
}
