import { expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import { interval, obb } from "../../src/geometry/index.ts";
import { cross, dot, unit } from "../../src/geometry/vector.ts";
import { randomFrom } from "../oracle/randomShapes.ts";

const EYE = [0.45, 0.45, 1];
const UP = cross(unit(EYE), unit(cross([0, 1, 0], EYE)));

test("wherever a box is dragged, the deciding shadows reach little higher or lower than the boxes", () => {
  const random = randomFrom(2);
  const halfSize = [1, 0.6, 0.6];
  const size = Math.hypot(...halfSize);
  const overshoots = Array.from({ length: 60 }, () => {
    const a = obb({ halfSize, rotation: random.vector(3) });
    const b = obb({
      center: [random.between(-3, 3), random.pick([-2, 2]), 0],
      halfSize,
      rotation: random.vector(3),
    });
    const { marks } = explain(a, b, { eye: EYE }).steps.at(-1);
    const heights = marks
      .filter(({ stroke }) => stroke === "thick")
      .flatMap(({ start, end }) => [dot(start, UP), dot(end, UP)]);
    const [p, q] = [interval(a, UP), interval(b, UP)];
    expect(heights).toHaveLength(4);
    return (
      Math.max(Math.max(...heights) - Math.max(p.max, q.max), Math.min(p.min, q.min) - Math.min(...heights)) /
      size
    );
  });
  expect(Math.max(...overshoots)).toBeLessThan(0.25);
});
