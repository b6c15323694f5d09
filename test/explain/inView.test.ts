import { expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import { obb } from "../../src/geometry/index.ts";
import { cross, dot, unit } from "../../src/geometry/vector.ts";
import { randomFrom } from "../oracle/randomShapes.ts";

const EYE = [0.45, 0.45, 1];
const UP = cross(unit(EYE), unit(cross([0, 1, 0], EYE)));

const halfSize = [1, 0.6, 0.6];
const frame = { center: [0, 0, 0], halfWidth: 6, halfHeight: 3.5 };

const shadowEnds = (a, b, options) =>
  explain(a, b, { eye: EYE, ...options })
    .steps.at(-1)
    .marks.filter(({ stroke }) => stroke === "thick")
    .flatMap(({ start, end }) => [start, end]);

test("wherever in the frame a box is dragged, the deciding shadows stay in it", () => {
  const random = randomFrom(2);
  const scenes = Array.from({ length: 40 }, () => [
    obb({ halfSize, rotation: random.vector(3) }),
    obb({ center: [random.between(-3, 3), random.pick([-2, 2]), 0], halfSize, rotation: random.vector(3) }),
  ]);
  const highest = (options) =>
    Math.max(...scenes.flatMap(([a, b]) => shadowEnds(a, b, options).map((end) => Math.abs(dot(end, UP)))));
  expect(highest({})).toBeGreaterThan(frame.halfHeight);
  expect(highest({ frame })).toBeLessThan(frame.halfHeight);
});

test("with room to spare, the axis lies clear of the shapes", () => {
  const [a, b] = [-1.5, 1.5].map((x) => obb({ center: [x, 0, 0], halfSize }));
  const ends = shadowEnds(a, b, { frame });
  expect(ends).toHaveLength(4);
  for (const [, y, z] of ends) expect(Math.max(Math.abs(y), Math.abs(z))).toBeGreaterThan(0.6);
  expect(() => shadowEnds(a, b, { frame: { center: [0, 0, 0] } })).toThrow(/frame must have/);
});
