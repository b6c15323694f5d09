import type { Edge } from "../geometry/triangle.ts";
import { along, unit, type Vec3 } from "../geometry/vector.ts";
import type { Projection, Pixel } from "./Projection.ts";

/** Where a label belongs: beside the hull of `points` grown by `radius`, or right on them. */
export interface LabelSpot {
  readonly points: readonly Vec3[];
  readonly radius?: number;
  readonly centered?: boolean;
  /** The direction of a line through the spot, which the label should stand beside and not on. */
  readonly line?: Vec3;
  /** It stands on the far side from this point, rather than from the middle of the picture. */
  readonly awayFrom?: Vec3;
  /** It gives way to all other labels, and is left out rather than moved. */
  readonly optional?: boolean;
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Layout {
  readonly labels: readonly { readonly spot: LabelSpot }[];
  readonly clear: readonly Edge[];
  readonly view: Projection;
}

const CLEARANCE = 7;
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4);
const TURNS_BESIDE_LINE = [0, 4, 1, -1, 3, -3].map((eighths) => (eighths * Math.PI) / 4);
const DETOURS = [0, 16, 36];
const SHORT_LINE = 45;

const covers = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The screen angle at right angles to a line, on the side nearer to the angle `preferred`. */
function acrossLine(at: Vec3, line: Vec3, preferred: number, projection: Projection): number {
  const from = projection.project(at);
  const to = projection.project(along(at, unit(line) ?? line, 10 * projection.pixelSize(at)));
  if (!from || !to) return preferred;
  const across = Math.atan2(to[0] - from[0], from[1] - to[1]);
  return Math.cos(across - preferred) < 0 ? across + Math.PI : across;
}

type ScreenLine = readonly [Pixel, Pixel];

/** The separating axis test, in two dimensions: the box's own two axes, and the line's normal. */
function crosses([[x1, y1], [x2, y2]]: ScreenLine, { x, y, width, height }: Rect): boolean {
  const [dx, dy] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  const [ox, oy] = [2 * x + width - x1 - x2, 2 * y + height - y1 - y2];
  if (Math.abs(ox) > width + dx || Math.abs(oy) > height + dy) return false;
  return Math.abs(ox * (y2 - y1) - oy * (x2 - x1)) <= width * dy + height * dx;
}

/**
 * The first free place for a label, trying the side away from the picture's middle first.
 * It never covers what is `taken`, and covers one of the `lines` only if it would have to stray otherwise.
 * It does stray to keep off a short line, which it would hide.
 */
function placeLabel(
  spot: LabelSpot,
  [width, height]: Pixel,
  taken: readonly Rect[],
  lines: readonly ScreenLine[],
  projection: Projection,
): Rect | null {
  const pixels = spot.points.flatMap((p) => [projection.project(p)].filter((pixel) => pixel !== null));
  const [first] = spot.points;
  if (!first || pixels.length === 0) return null;
  const mean = (axis: 0 | 1): number => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  const boxAt = (x: number, y: number): Rect => ({ x: x - width / 2, y: y - height / 2, width, height });
  const fits = (box: Rect): boolean =>
    box.x >= 0 &&
    box.y >= 0 &&
    box.x + width <= projection.width &&
    box.y + height <= projection.height &&
    !taken.some((other) => covers(box, other));

  const middle = boxAt(mean(0), mean(1));
  if (spot.centered && fits(middle)) return middle;

  const [fromX, fromY] = (spot.awayFrom && projection.project(spot.awayFrom)) ?? [
    projection.width / 2,
    projection.height / 2 + 60,
  ];
  const away = Math.atan2(mean(1) - fromY, mean(0) - fromX);
  const outwards = spot.line ? acrossLine(first, spot.line, away, projection) : away;
  const radius = (spot.radius ?? 0) / projection.pixelSize(first);
  const short = lines.filter(([p, q]) => Math.hypot(q[0] - p[0], q[1] - p[1]) < SHORT_LINE);
  let lastResort: Rect | null = null;
  for (const detour of DETOURS) {
    let overLine: Rect | undefined;
    for (const turn of spot.line ? TURNS_BESIDE_LINE : TURNS) {
      const [dx, dy] = [Math.cos(outwards + turn), Math.sin(outwards + turn)];
      const [x, y] = pixels.reduce((far, p) => (p[0] * dx + p[1] * dy > far[0] * dx + far[1] * dy ? p : far));
      const toEdge = spot.line
        ? (Math.abs(dx) * width + Math.abs(dy) * height) / 2 - 3
        : Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
      const reach = radius + (spot.awayFrom ? 0.6 : 1) * CLEARANCE + detour + toEdge;
      const box = boxAt(x + dx * reach, y + dy * reach);
      if (spot.optional) return fits(box) ? box : null;
      if (!fits(box)) continue;
      if (!lines.some((line) => crosses(line, box))) return box;
      if (short.some((line) => crosses(line, box))) lastResort ??= box;
      else overLine ??= box;
    }
    if (overLine) return overLine;
  }
  return lastResort;
}

/** A place for each label that has a size, or `null` where there is none. The optional ones choose last. */
export function placeLabels(
  { labels, clear, view }: Layout,
  sizes: readonly (Pixel | null)[],
  reserved: readonly Rect[],
): (Rect | null)[] {
  const lines = clear.flatMap(([start, end]): ScreenLine[] => {
    const [from, to] = [view.project(start), view.project(end)];
    return from && to ? [[from, to]] : [];
  });
  const taken = [...reserved];
  const places: (Rect | null)[] = labels.map(() => null);
  for (const optional of [false, true]) {
    labels.forEach(({ spot }, i) => {
      if (Boolean(spot.optional) !== optional || !sizes[i]) return;
      const rect = (places[i] = placeLabel(spot, sizes[i], taken, lines, view));
      if (rect) taken.push(rect);
    });
  }
  return places;
}
