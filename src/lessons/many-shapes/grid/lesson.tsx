import type { ReactNode } from "react";
import { label, point, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/marks.ts";
import { aabb, raycast } from "../../../geometry/index.ts";
import { Marks } from "../../../index.ts";
import type { Vec3 } from "../../../vector.ts";
import {
  changed,
  Dials,
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
  type Verdict,
} from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { finding, hit, miss } from "../../kit/verdicts.ts";
import { flatView, rectangle } from "../../moving-shapes/motion.ts";
import { Balls, countsOf, keepSmall, ownBall, partnerLines } from "../crowd.tsx";
import { bucketOf, cellsOf, type Cell, type Grid } from "./grid.ts";
import { ko } from "./ko.ts";
import { ballsIn, gridIn, surveyOf, walkIn } from "./scene.ts";

const SHOWN = aabb({ halfSize: [3.99, 1.99, 0] });

const middleOf = ([i, j]: Cell, { size }: Grid): Vec3 => [(i! + 0.5) * size, (j! + 0.5) * size, 0];
const filled = (cell: Cell, grid: Grid): Mark => ({
  kind: "polygon",
  points: rectangle(middleOf(cell, grid), [grid.size / 2, grid.size / 2, 0]),
  tone: "b",
  backdrop: true,
});

function linesOf({ size }: Grid): Mark[] {
  const multiples = (reach: number): number[] => {
    const most = Math.floor(reach / size + 1e-9);
    return Array.from({ length: 2 * most + 1 }, (_, i) => (i - most) * size);
  };
  return [
    ...multiples(4).map((x) => thin([x, -2, 0], [x, 2, 0], "muted")),
    ...multiples(2).map((y) => thin([-4, y, 0], [4, y, 0], "muted")),
  ].map((line) => ({ ...line, color: COLORS.border }));
}

function Drawing({ scene }: LessonStateProps): ReactNode {
  const [balls, grid, walk] = [ballsIn(scene), gridIn(scene), walkIn(scene)];
  if (walk) {
    const { cells, tested, nearest } = walk;
    const numbers =
      grid.size < 0.5 ? [] : cells.map((cell, i) => label(middleOf(cell, grid), "b", String(i + 1)));
    const found = nearest && raycast(scene.shape("ray", "ray"), balls[nearest.shape]!);
    const tests = {
      tested: [...tested].map((i) => [i, i] as const),
      met: nearest ? [[nearest.shape, nearest.shape] as const] : [],
    };
    return (
      <>
        <Balls balls={balls} tests={tests} from={0} />
        <Marks
          marks={[
            ...linesOf(grid),
            ...cells.map((cell) => filled(cell, grid)),
            ...numbers,
            ...(found ? [point(found.point, "hit")] : []),
          ]}
        />
      </>
    );
  }
  const tests = surveyOf(scene);
  const own = cellsOf(balls[0]!, grid);
  const buckets = new Set(own.map((cell) => bucketOf(cell, grid)));
  const others = "buckets" in scene.values ? cellsOf(SHOWN, grid) : [];
  const hashed = others.flatMap((cell) => {
    const bucket = bucketOf(cell, grid);
    const isTwin = buckets.has(bucket) && !own.some((mine) => mine.join() === cell.join());
    const number = label(middleOf(cell, grid), buckets.has(bucket) ? "b" : "muted", String(bucket));
    return [...(isTwin ? [filled(cell, grid)] : []), ...(grid.size < 0.7 ? [] : [number])];
  });
  return (
    <>
      <Balls balls={balls} tests={tests} />
      <Marks
        marks={[
          ...linesOf(grid),
          ...own.map((cell) => filled(cell, grid)),
          ...hashed,
          ...partnerLines(balls, tests),
        ]}
      />
    </>
  );
}

function verdict(scene: LessonState): Verdict {
  const [balls, walk] = [ballsIn(scene), walkIn(scene)];
  if (!walk)
    return finding(scene.say`Entries: ${surveyOf(scene).entries}`, countsOf(scene, balls, surveyOf(scene)));
  const detail = scene.say`Cells walked: ${walk.cells.length}. Balls tested: ${walk.tested.size} of ${balls.length}.`;
  return walk.nearest ? hit("Hit", detail) : miss("Miss", detail);
}

const cut = (description: string, size: number, buckets?: number): Preset => ({
  description,
  shapes: { ball: ownBall([-0.9, 0.45, 0], 0.25) },
  dials: {
    size: { label: "Cell size", value: size, min: 0.2, max: 4, step: 0.1 },
    ...(buckets && { buckets: { label: "Buckets", value: buckets, min: 1, max: 64, step: 1 } }),
  },
  ...flatView(4, 2.1),
});

const CHEAP = 140;

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    cells: cut("36 balls on a grid. A ball is tested only against those that share a cell with it.", 1),
    hash: cut("The cells share 13 buckets, so a ball is also tested against some that are far away.", 1, 13),
    "too-small": cut("Cells that are smaller than the balls, each of which is entered in many.", 0.2),
    "too-large": cut("Four large cells, in each of which every pair is tested.", 4),
    ray: {
      ...cut("A ray walks from cell to cell, and tests only the balls in those.", 1),
      shapes: {
        ray: {
          kind: "ray",
          label: "ray",
          origin: [-3.7, 0.3, 0],
          direction: [1, -0.5, 0],
          color: COLORS.ink,
          passive: true,
        },
      },
    },
    challenge: cut("A grid whose cell size is to be chosen.", 3),
  },
  Drawing,
  Notes: Dials,
  verdict,
  constrain: keepSmall,
  marks: false,
  grid: false,
  challenge: {
    task: `Choose the cell size so that entries and exact tests together come to less than ${CHEAP}.`,
    check(scene) {
      if (changed(scene, "ball_radius")) return "A size has changed: Reset brings it back.";
      const { entries, tested } = surveyOf(scene);
      return entries + tested.length < CHEAP
        ? null
        : scene.say`Entries and tests come to ${entries + tested.length}.`;
    },
    moral:
      "The best cell is a few balls wide. So a grid suits things of one size, such as particles, and not a pebble beside a mountain.",
  },
};
