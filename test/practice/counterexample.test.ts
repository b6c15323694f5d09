import { describe, expect, test } from "vitest";
import { makeShape } from "../../src/geometry/construct.ts";
import { importBundled } from "./importBundled.mjs";
import { cases, flipped, pairsFrom, seed } from "./pairs.ts";

const { contact, findCounterexample, intersects, runSearch, ...solutions } = await importBundled(
  "src/geometry/index.ts",
  "src/practice/search/findCounterexample.ts",
  ...["textbook", "thresholds", "wrong"].map((name) => `test/practice/solutions/${name}.ts`),
);
const { textbook, withThresholds, WRONG, WRONG_WHEN_STRICT } = solutions;

const find = (kinds, solve, strict = false) => runSearch({ kinds, strict, seed }, solve);

function expectSmallAndRound({ a, b }) {
  for (const [field, value] of [a, b].flatMap(Object.entries)) {
    if (field === "kind" || field === "axes") continue;
    for (const part of [value].flat()) {
      expect(Math.round(part * 100) / 100, JSON.stringify([a, b])).toBe(part);
      expect(Math.abs(part), JSON.stringify([a, b])).toBeLessThanOrEqual(10);
    }
  }
}

function expectFound(kinds, solve, strict = false) {
  const found = find(kinds, solve, strict);
  expect(found).not.toBeNull();
  expect([found.a, found.b]).toEqual([makeShape(kinds[0], found.a), makeShape(kinds[1], found.b)]);
  expect(found.expected).toBe(intersects(found.a, found.b));
  expect(solve(found.a, found.b)).toBe(!found.expected);
  return found;
}

test.each([
  ["edge axes skipped at |L|² < 0.01", "obb", "obb", { "short axis, 0 triangles": 0.01 }, false],
  ["Möller–Trumbore with |det| < 0.1", "ray", "triangle", { determinant: 0.1 }, true],
  ["Möller–Trumbore with |det| < 0.0042", "triangle", "ray", { determinant: 0.0042 }, true],
  [
    "edge axes skipped at |L|² < 0.00165",
    "aabb",
    "triangle",
    { "short edge axis, 1 triangles": 0.00165 },
    false,
  ],
  [
    "lines called parallel at |u × v|² < 0.00003",
    "capsule",
    "capsule",
    { "unscaled parallel lines": 3e-5 },
    true,
  ],
])("finds and shrinks %s", (_, a, b, thresholds, expected) => {
  expect(expectFound([a, b], withThresholds(thresholds)).expected).toBe(expected);
});

describe.each(pairsFrom(seed + 1))("%s with %s", (a, b) => {
  test("< in place of <= is shown on shapes that just touch", () => {
    const found = expectFound([a, b], textbook({ strictly: true }));
    expect(found.expected).toBe(true);
    expect(contact(found.a, found.b).relation).toBe("touching");
    expectSmallAndRound(found);
  });
});

// A mistake that applies to many pairs is tried on a third of them, chosen by the seed.
const isTried = ({ name }, i, all) =>
  all.filter((row) => row.name === name).length < 9 || (i + seed) % 3 === 0;

test.each(cases(WRONG).filter(isTried))("finds $name, for $a and $b", ({ name, a, b, solve, isFlipped }) => {
  const found = isFlipped ? expectFound([b, a], flipped(solve)) : expectFound([a, b], solve);
  // The first two show only on large numbers, the last only along a diagonal.
  if (!/length 100|2% too large|a graze/.test(name)) expectSmallAndRound(found);
});

test.each(cases(WRONG_WHEN_STRICT))("finds $name only when strict, for $a and $b", ({ a, b, solve }) => {
  expect(find([a, b], solve(intersects))).toBeNull();
  expectFound([a, b], solve(intersects), true);
});

describe("findCounterexample", () => {
  test("gives null for a right solution, and the same find every time for a wrong one", () => {
    expect(findCounterexample("obb", "capsule", intersects, { strict: true })).toBeNull();
    const [first, second] = [1, 2].map(() => findCounterexample("obb", "ray", () => true));
    expect(first).toEqual(second);
    expect(Object.keys(first)).toEqual(["a", "b", "expected"]);
  });

  test("shows an everyday mistake on an everyday scene, even when strict", () => {
    const { a, b } = findCounterexample("sphere", "sphere", () => false, { strict: true });
    expect([a.radius, b.radius]).toEqual([1, 1]);
    expect(a.center).not.toEqual(b.center);
  });

  test("is not misled by a solution that changes its arguments", () => {
    const wrecking = (solve) => (a, b) => {
      const answer = solve(a, b);
      for (const vector of [a.center, a.halfSize, b.center, b.quaternion, ...b.axes]) vector.fill(7);
      return answer;
    };
    expect(findCounterexample("aabb", "obb", wrecking(intersects))).toBeNull();
    const always = () => true;
    expect(findCounterexample("aabb", "obb", wrecking(always))).toEqual(
      findCounterexample("aabb", "obb", always),
    );
  });

  test("names the scene on which a solution throws or returns no boolean", () => {
    const cause = new RangeError("oops");
    const throwing = () => {
      throw cause;
    };
    expect(() => findCounterexample("point", "ray", throwing)).toThrow(
      expect.objectContaining({
        cause,
        message: expect.stringMatching(/threw RangeError: oops, for a = .*"point"/),
      }),
    );
    for (const [shown, answer] of Object.entries({ undefined, 1: 1, "a promise": Promise.resolve(true) }))
      expect(() => findCounterexample("point", "ray", () => answer)).toThrow(
        `a boolean, but returned ${shown} for a =`,
      );
  });

  test("refuses bad arguments", () => {
    expect(() => findCounterexample("box", "ray", intersects)).toThrow(
      /kindA must be one of point, .* but is "box"/,
    );
    expect(() => findCounterexample("ray", "ray", "code")).toThrow("solve must be a function");
    for (const options of [true, null, { strict: "yes" }, { stict: true }])
      expect(() => findCounterexample("ray", "ray", intersects, options)).toThrow(
        "options must be { strict: true }",
      );
  });
});
