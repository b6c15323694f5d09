import { describe, expect, test } from "vitest";
import { formatNumber } from "../../src/explain/format.ts";
import { explain } from "../../src/explain/index.ts";
import { contact, hull, intersects, sphere } from "../../src/geometry/index.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { build, FAMILIES } from "../oracle/families.ts";
import { HULL_PAIRS, randomFrom } from "../oracle/randomShapes.ts";
import { claimsIn } from "./arithmetic.ts";

describe.each(Object.keys(FAMILIES))("%s", (family) => {
  test("the steps reach the verdict in both orders, and the arithmetic holds", () => {
    const random = randomFrom(4);
    for (const kinds of HULL_PAIRS) {
      const fields = FAMILIES[family](random, kinds);
      const [a, b] = fields.map(build);
      const note = JSON.stringify(fields);
      for (const pair of [
        [a, b],
        [b, a],
      ]) {
        const { intersects: verdict, steps } = explain(...pair);
        expect(verdict, note).toBe(intersects(a, b));
        if (family === "random") expect(steps.at(-1).id, note).not.toBe("beyond");
        expect(JSON.stringify(steps), note).not.toMatch(/NaN|undefined|null/);
        expect(
          steps.filter(({ lines }) => lines.length === 0),
          note,
        ).toEqual([]);
        const claims = steps.flatMap(({ rows }) => rows.flatMap(claimsIn));
        expect(
          claims.filter(({ holds }) => !holds),
          note,
        ).toEqual([]);
      }
    }
  });
});

const diamond = (position) =>
  hull({
    points: [
      [1, 0, 0],
      [0, 1, 0],
      [-1, 0, 0],
      [0, -1, 0],
    ],
    position,
  });

test("flat hulls have a way out in a flat figure, and no thickness in space", () => {
  const pair = [diamond([0, 0, 0]), diamond([0.9, 0.1, 0])];
  expect(explain(...pair, { plane: "xy", method: "gjk" }).steps.at(-1).sentence).toContain("by 0.71,");
  expect(explain(...pair).steps.at(-1).sentence).toContain("no thickness");
  expect(explain(...pair, { plane: "xy", method: "gjk", messages: ko }).steps.at(-1).sentence).toContain(
    "0.71만큼",
  );
});

test("A − B is drawn clear of the shapes, and its origin stays put in a drag", () => {
  const asideAt = (x, anchor) =>
    explain(diamond([0, 0, 0]), diamond([x, 0, 0]), { plane: "xy", method: "gjk", anchor }).aside;
  const { anchor } = asideAt(1);
  for (const x of [1, 2, 3, 6]) {
    expect(asideAt(x, anchor).anchor).toEqual(anchor);
    const level = asideAt(x).points.filter(([, y]) => Math.abs(y) < 1e-9);
    expect(Math.min(...level.map(([along]) => along))).toBeGreaterThan(x + 1);
  }
});

test("round hulls take few steps, and still give the way out", () => {
  const random = randomFrom(1);
  const points = Array.from({ length: 300 }, () => random.vector(1)).map((p) =>
    p.map((x) => x / Math.hypot(...p)),
  );
  for (const other of [
    hull({ points, position: [0.9, 0.2, 0] }),
    sphere({ center: [0.4, 0, 0], radius: 0.5 }),
  ]) {
    const { steps } = explain(hull({ points }), other);
    expect(steps.length).toBeLessThanOrEqual(36);
    expect(steps.at(-1).sentence).toContain(
      `by ${formatNumber(-contact(hull({ points }), other).distance)},`,
    );
  }
});
