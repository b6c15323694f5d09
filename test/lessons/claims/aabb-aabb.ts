import { interval } from "../../../src/geometry/index.ts";
import { gapBetween } from "../../../src/geometry/interval.ts";
import { WORLD_AXES } from "../../../src/geometry/rotation.ts";
import { expectQuoted, gapIn } from "../quoted.ts";

const ranges = (box) => WORLD_AXES.map((axis) => Object.values(interval(box, axis)));

const hasGaps = (gaps) => (scene) => {
  const found = WORLD_AXES.map((axis) =>
    gapBetween(interval(scene.shape("a"), axis), interval(scene.shape("b"), axis)),
  );
  expectQuoted([found, gapIn(scene)], [gaps, Math.max(...gaps)]);
};

export const cases = {
  "three-intervals": {
    word: "Overlapping",
    holds(scene) {
      hasGaps([-0.5, -0.75, -1])(scene);
      expectQuoted(ranges(scene.shape("a")), [-1, 1, -0.75, 0.75, -0.75, 0.75]);
      expectQuoted(ranges(scene.shape("b")), [0.5, 2, 0, 1, -0.25, 0.75]);
    },
  },
  "apart-on-one-axis": { word: "Separate", holds: hasGaps([-1, 0.5, -1]) },
  touching: { word: "Touching", holds: hasGaps([0, -0.75, -1.25]) },
  contained: {
    word: "Inside",
    holds(scene) {
      hasGaps([-1.25, -1, -1])(scene);
      expectQuoted(ranges(scene.shape("b")), [-0.25, 0.75, -0.25, 0.25, -0.25, 0.25]);
    },
  },
  challenge: { word: "Separate", holds: hasGaps([0.75, -1.25, -1.25]) },
};

export const solution = { b_center_x: 0, b_halfSize_y: 1 };
// It comes out at the top, but its lower corners are still inside.
export const nearMiss = { b_center_x: 0, b_center_y: 0.3, b_halfSize_y: 1 };

export function quotes(of) {
  const row = ({ a, b }, axis) => {
    const [p, q] = [interval(a, WORLD_AXES[axis]), interval(b, WORLD_AXES[axis])];
    return [p.min, p.max, q.min, q.max, Math.max(q.min - p.max, p.min - q.max)];
  };
  return {
    "| x |": [0, 1, 2].map((axis) => row(of("three-intervals"), axis)),
    "shortest way out:": -of("three-intervals").gap,
    "The gap of": row(of("apart-on-one-axis"), 1)[4],
    "Touching On x,": row(of("touching"), 0).slice(1, 3),
    "on y it gives": [row(of("contained"), 1)[4], 2 * of("contained").b.halfSize[1]],
  };
}
