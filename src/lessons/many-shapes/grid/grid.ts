import { interval, raycast, type Ray, type Shape } from "../../../geometry/index.ts";
import { dot, type Vec3 } from "../../../vector.ts";
import type { Visit } from "../pairs.ts";

/** A whole number for each axis. */
export type Cell = readonly number[];

export interface Grid {
  /** Two for a flat world, or three. */
  readonly axes: readonly Vec3[];
  readonly size: number;
  readonly buckets: number;
}

/** Every cell that a shape's bounding box reaches. */
export function cellsOf(shape: Shape, { axes, size }: Grid): Cell[] {
  let cells: Cell[] = [[]];
  for (const axis of axes) {
    const { min, max } = interval(shape, axis);
    const longer: Cell[] = [];
    // Round down, and not towards zero: that would make cell 0 twice as wide.
    for (let i = Math.floor(min / size); i <= Math.floor(max / size); i++)
      for (const cell of cells) longer.push([...cell, i]);
    cells = longer;
  }
  return cells;
}

const MIXERS = [73856093, 19349663, 83492791];

/** Large odd factors scatter neighbouring cells over the buckets. */
export function bucketOf(cell: Cell, { buckets }: Grid): number {
  const mixed = cell.reduce((hash, i, axis) => hash + Math.imul(i, MIXERS[axis]!), 0);
  return (mixed >>> 0) % buckets;
}

export type Table = Map<number, Set<number>>;

/** Enters each shape in the bucket of each of its cells. */
export function tableOf(shapes: readonly Shape[], grid: Grid): Table {
  const table: Table = new Map();
  for (const [i, shape] of shapes.entries())
    for (const cell of cellsOf(shape, grid)) {
      const bucket = bucketOf(cell, grid);
      table.set(bucket, (table.get(bucket) ?? new Set<number>()).add(i));
    }
  return table;
}

export function pairsIn(table: Table, visit: Visit): void {
  // Two shapes may share several cells.
  const seen = new Set<string>();
  for (const bucket of table.values())
    for (const i of bucket)
      for (const j of bucket) {
        if (j >= i || seen.has(`${i} ${j}`)) continue;
        seen.add(`${i} ${j}`);
        visit(i, j);
      }
}

export interface Walk {
  readonly cells: readonly Cell[];
  readonly tested: ReadonlySet<number>;
  /** How far off the nearest hit is, and on which shape. */
  readonly nearest: { distance: number; shape: number } | null;
}

/** Follows a ray from cell to cell, until it has a hit that no later cell can beat, or has gone its `reach`. */
export function castThrough(
  ray: Ray,
  reach: number,
  shapes: readonly Shape[],
  table: Table,
  grid: Grid,
): Walk {
  const starts = grid.axes.map((axis) => dot(ray.origin, axis) / grid.size);
  const speeds = grid.axes.map((axis) => dot(ray.direction, axis) / grid.size);
  const cell = starts.map(Math.floor);
  const [cells, tested]: [Cell[], Set<number>] = [[], new Set()];
  let nearest: Walk["nearest"] = null;
  for (;;) {
    cells.push([...cell]);
    for (const shape of table.get(bucketOf(cell, grid)) ?? []) {
      const hit = tested.has(shape) ? null : raycast(ray, shapes[shape]!);
      tested.add(shape);
      if (hit && hit.distance < (nearest?.distance ?? reach)) nearest = { distance: hit.distance, shape };
    }
    // When the ray reaches this cell's far wall, on each axis.
    const exits = speeds.map((speed, k) =>
      speed === 0 ? Infinity : (cell[k]! + (speed > 0 ? 1 : 0) - starts[k]!) / speed,
    );
    const exit = Math.min(...exits);
    if (exit >= (nearest?.distance ?? reach)) return { cells, tested, nearest };
    const k = exits.indexOf(exit);
    cell[k]! += Math.sign(speeds[k]!);
  }
}
