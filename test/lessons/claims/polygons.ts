import { expect } from "vitest";
import { contact, interval } from "../../../src/geometry/index.ts";
import { isConcave, outlinesMeet } from "../../../src/lessons/convex-shapes/polygons/outlines.ts";
import { byEdgeNormals } from "../../../src/lessons/convex-shapes/polygons/steps.ts";
import { placed, sidesOf } from "../../../src/lessons/kit/corners.ts";
import { normalize } from "../../../src/vector.ts";
import { partsOf } from "../quoted.ts";

/** The gap on each edge's normal, by the library's own intervals. */
const gaps = ({ a, b }) =>
  [a, b].flatMap((shape) =>
    sidesOf(placed(shape)).map(([p, q]) => {
      const [onA, onB] = [a, b].map((each) => interval(each, normalize([q[1] - p[1], p[0] - q[0], 0])));
      return Math.max(onB.min - onA.max, onA.min - onB.max);
    }),
  );

const claim = (word, firstGap, meet) => ({
  word,
  holds(scene) {
    const { a, b } = partsOf(scene);
    const { steps, intersects, code } = byEdgeNormals(a, b);
    expect(gaps({ a, b }).findIndex((gap) => gap > 0)).toBe(firstGap);
    const all = gaps({ a, b });
    const parting = [a, b]
      .flatMap((shape, i) => placed(shape).map((_, k) => `edge ${"AB"[i]}${k}`))
      .filter((_, i) => all[i] > 0);
    expect(steps.filter(({ bars }) => bars?.state === "gap").map(({ id }) => id)).toEqual(parting);
    expect(intersects).toBe(contact(a, b).relation !== "separate");
    // oxlint-disable-next-line typescript/no-implied-eval -- the listing must run as it is shown
    expect(new Function(`${code}; return intersects;`)()(placed(a), placed(b))).toBe(intersects);
    expect([outlinesMeet(placed(a), placed(b)), isConcave(placed(a))]).toEqual([meet, word === "False hit"]);
  },
});

export const cases = {
  apart: claim("Separate", 2, false),
  overlapping: claim("Overlapping", -1, true),
  "other-edges": claim("Separate", 7, false),
  concave: claim("False hit", -1, false),
  challenge: claim("Separate", 2, false),
};

const inTheNotch = { b_position_x: 0.2, b_position_y: 0 };
export const solution = { ...inTheNotch, a_points_2_x: 1.6, a_points_3_x: -0.4, a_points_4_x: 1.6 };
export const nearMiss = inTheNotch;
export const falsePasses = { "an outline that crosses itself": { ...solution, a_points_3_x: -3 } };

export const quotes = (of) => ({
  "five edges and three make": [gaps(of("apart")).length, gaps(of("apart"))[2]],
  "the shortest way out, here": -Math.max(...gaps(of("overlapping"))),
  "across a gap of": of("other-edges").gap,
});
