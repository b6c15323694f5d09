// Cases that random scenes reach too seldom, built so that they are certain to occur.
import { expect, test } from "vitest";
import { contact, separatingAxes } from "../../src/geometry/index.ts";
import { build, FAMILIES } from "../oracle/families.ts";
import { truthOf } from "../oracle/oracle.ts";
import { moved, randomFrom, turned } from "../oracle/randomShapes.ts";
import { dotAt, expectVerdict, seg, tri } from "./support.ts";

test.each([
  ["aabb", "obb", 15],
  ["obb", "obb", 15],
  ["triangle", "aabb", 13],
  ["triangle", "obb", 13],
  ["triangle", "triangle", 11],
])("%s and %s: each of the %d axes is enough alone", (kindA, kindB, count) => {
  const random = randomFrom(5);
  const seenAlone = new Set();
  for (let i = 0; i < 600; i++) {
    const [a, touching] = FAMILIES.touching(random, [kindA, kindB]);
    const b = moved(touching, contact(build(a), build(touching)).normal, 1e-4);
    const separating = separatingAxes(build(a), build(b)).filter(({ gap }) => gap > 0);
    if (separating.length !== 1) continue;
    seenAlone.add(JSON.stringify(separating[0].source));
    expect(truthOf(a, b).intersects).toBe(false);
    expectVerdict(build(a), build(b), false);
  }
  expect(seenAlone.size).toBe(count);
});

test.each([1e-5, 1e-7, 1e-8, 1e-9, 1e-11])(
  "edges %d rad from parallel still span an exact plane",
  (angle) => {
    const random = randomFrom(6);
    const sliver = tri([-1, 0, 0], [1, angle, 0], [1, -angle, 0]);
    const pairs = [
      [sliver, dotAt([0.3, 0, 0])],
      [seg([-1, 0, 0], [1, 0, 0]), seg([-1, -angle, 0], [1, angle, 0])],
    ];
    for (let i = 0; i < 50; i++) {
      const axis = random.vector();
      const placed = (shape) => build(turned(shape, axis, 0.5));
      for (const [a, b] of pairs) {
        expect(contact(placed(a), placed(b)).relation).toBe("touching");
        expect(contact(placed(a), placed(moved(b, [0, 0, 3e-9]))).distance).toBeCloseTo(3e-9, 12);
      }
    }
  },
);
