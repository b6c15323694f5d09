import { clip } from "./clip.ts";
import { cross, dot, perpendicular, type Vec3 } from "./vector.ts";

// Clipping two polygons costs the product of their counts of corners, and so does pairing two lists. So large polygons
// are cut into small tiles, and only tiles whose bounds overlap are clipped.

type Polygon = readonly Vec3[];

interface Tile {
  readonly corners: Polygon;
  /** The index of the polygon that it was cut from. */
  readonly of: number;
  /** Seen along the normal: the low sides on two axes, then the high ones. */
  readonly bounds: readonly number[];
}

const MOST_CORNERS = 8;
const FEW_PAIRS = 64;

/** Cuts out a triangle that halves the rim, and goes on with each half. So the tiles get smaller towards the rim. */
function tilesOf(polygon: Polygon): Polygon[] {
  if (polygon.length <= MOST_CORNERS) return [polygon];
  const within = (from: number, to: number): Polygon[] => {
    if (to - from < MOST_CORNERS) return to - from > 1 ? [polygon.slice(from, to + 1)] : [];
    const middle = (from + to) >> 1;
    return [[polygon[from]!, polygon[middle]!, polygon[to]!], ...within(from, middle), ...within(middle, to)];
  };
  return within(0, polygon.length - 1);
}

function boundsAround(tiles: readonly Tile[]): number[] {
  const all = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { bounds } of tiles)
    for (let i = 0; i < 4; i++) all[i] = (i < 2 ? Math.min : Math.max)(all[i]!, bounds[i]!);
  return all;
}

const overlap = (p: readonly number[], q: readonly number[]): boolean =>
  p[0]! <= q[2]! && q[0]! <= p[2]! && p[1]! <= q[3]! && q[1]! <= p[3]!;

/** Halves the longer list across its wider side, and gives each half only the other tiles that reach it. */
function eachPair(these: readonly Tile[], those: readonly Tile[], visit: (p: Tile, q: Tile) => void): void {
  if (these.length < those.length) return eachPair(those, these, (q, p) => visit(p, q));
  if (those.length <= 1 || these.length * those.length <= FEW_PAIRS) {
    for (const p of these) for (const q of those) if (overlap(p.bounds, q.bounds)) visit(p, q);
    return;
  }
  const all = boundsAround(these);
  const axis = all[2]! - all[0]! >= all[3]! - all[1]! ? 0 : 1;
  const middle = ({ bounds }: Tile): number => bounds[axis]! + bounds[axis + 2]!;
  const sorted = [...these].sort((p, q) => middle(p) - middle(q));
  for (const half of [sorted.slice(0, sorted.length >> 1), sorted.slice(sorted.length >> 1)]) {
    const around = boundsAround(half);
    const reaching = those.filter(({ bounds }) => overlap(bounds, around));
    eachPair(half, reaching, visit);
  }
}

/**
 * `clip` for any number of polygons of any size. It visits points of the subjects that lie over a window, with that
 * window's index. Among them are all the corners of each shared part.
 */
export function overlay(
  subjects: readonly Polygon[],
  windows: readonly Polygon[],
  normal: Vec3,
  tolerance: number,
  visit: (p: Vec3, window: number) => void,
): void {
  const u = perpendicular(normal);
  const v = cross(normal, u);
  const tile = (corners: Polygon, of: number): Tile => {
    const [us, vs] = [corners.map((p) => dot(p, u)), corners.map((p) => dot(p, v))];
    const lows = [Math.min(...us) - tolerance, Math.min(...vs) - tolerance];
    return { corners, of, bounds: [...lows, Math.max(...us) + tolerance, Math.max(...vs) + tolerance] };
  };
  const tiled = (polygons: readonly Polygon[]): Tile[] =>
    polygons.flatMap((polygon, i) => tilesOf(polygon).map((corners) => tile(corners, i)));
  eachPair(tiled(subjects), tiled(windows), (subject, window) => {
    for (const p of clip(subject.corners, window.corners, normal, tolerance)) visit(p, window.of);
  });
}
