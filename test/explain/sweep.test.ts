import { expect, test } from "vitest";
import { explainSweep } from "../../src/explain/sweep/explainSweep.ts";
import {
  aabb,
  capsule,
  contact,
  hull,
  obb,
  plane,
  sphere,
  sweep,
  triangleMesh,
} from "../../src/geometry/index.ts";

const corners = [
  [1, 0, 0],
  [-1, 0, 0.5],
  [0, 1, 0],
  [0, -1, -1],
] as const;
const movers = [
  sphere({ center: [-4, 0, 0], radius: 0.5 }),
  capsule({ start: [-4, -0.5, 0], end: [-3.5, 0.5, 0], radius: 0.2 }),
  obb({ center: [-4, 0, 0], halfSize: [0.5, 0.2, 0.3], rotation: [1, 2, 3] }),
  hull({ points: corners, position: [-4, 0, 0] }),
  sphere({ radius: 2 }),
];
const targets = [
  sphere({ center: [0, 1.5, 0], radius: 1 }),
  aabb({ halfSize: [0.1, 1, 1] }),
  plane({ normal: [1, 1, 0], distance: 0 }),
  triangleMesh({ vertices: corners, indices: [0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3], rotation: [0.3, 0, 1] }),
];
const moves = [
  [8, 0, 0],
  [8, 1, 0.5],
  [1, 0, 0],
  [-3, 0, 0],
  [0, 0, 0],
  [8, 7, 9],
] as const;

test("a sweep's steps, and its listing as printed, find what sweep() finds", () => {
  const seen = new Set();
  for (const a of movers)
    for (const b of targets)
      for (const move of moves) {
        const { code, steps, intersects } = explainSweep(a, b, move);
        const body = `${code.replaceAll(/^import .*/gm, "")}; return timeOfImpact;`;
        // oxlint-disable-next-line typescript/no-implied-eval -- the listing runs as printed
        const time = new Function("contact", body)(contact)(a, b, move);
        const hit = sweep(a, b, move);
        expect([intersects, time !== null]).toEqual([hit !== null, hit !== null]);
        if (hit) expect(time).toBeCloseTo(hit.time, 4);
        if (hit) expect(steps.at(-1)!.marks[0]).toMatchObject({ time: expect.closeTo(hit.time, 4) });
        for (const { lines } of steps) expect(lines.length).toBeGreaterThan(0);
        seen.add(JSON.stringify(steps.at(-1)!.title).slice(0, 10));
      }
  expect(seen.size).toBe(4);
});

test.each([
  ["a graze", sphere({ center: [0, 1.5, 0], radius: 1 })],
  ["a glancing hit", capsule({ start: [0, 0.7, 0], end: [1, 2, 1], radius: 0.6 })],
])("the times in the steps' titles rise, however near they come, in %s", (_, b) => {
  const { steps } = explainSweep(movers[0], b, [8, 0, 0]);
  const times = steps.map(({ title }) => Number(title.split("= ")[1]));
  expect(times.length).toBeGreaterThan(3);
  expect(times.pop()).toBe(times.at(-1));
  expect(times.filter((time, i) => i > 0 && !(time > times[i - 1]))).toEqual([]);
});
