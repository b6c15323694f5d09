import { beforeAll, describe, expect, test } from "vitest";
import { makeShape } from "../../src/geometry/construct.ts";
import { KINDS } from "../../src/geometry/shapes.ts";
import { importBundled, importSinglePrecision } from "./importBundled.ts";

const { batches, contact, findCounterexample, inputsOf, intersects, runSearch, SEED, ...solutions } =
  await importBundled(
    "src/geometry/index.ts",
    "src/practice/search/batches.ts",
    "src/practice/search/findCounterexample.ts",
    "src/practice/search/scene.ts",
    ...["right", "textbook", "thresholds", "wrong"].map((name) => `test/practice/solutions/${name}.ts`),
  );
const { RIGHT, STYLES, textbook, TOO_GENEROUS, withThresholds, WRONG, WRONG_WHEN_STRICT } = solutions;
const SINGLE = await importSinglePrecision(
  "test/practice/solutions/right.ts",
  "test/practice/solutions/textbook.ts",
);

// SEARCH_SEED=7 repeats these tests on other scenes, to show that they do not pass by luck.
const seed = Number(process.env.SEARCH_SEED ?? SEED);
const find = (kinds, solve, strict = false) => runSearch({ kinds, strict, seed }, solve);
/** The 45 pairs, every other one in reverse order. */
const pairsFrom = (start) =>
  KINDS.flatMap((a, i) => KINDS.slice(i).map((b, j) => ((start + j) % 2 ? [a, b] : [b, a])));
const flipped = (solve) => (a, b) => solve(b, a);

/** Each row for each of its pairs of kinds, with every other one in reverse order. */
const cases = (rows) =>
  rows
    .flatMap(([name, kindsA, kindsB, solve]) =>
      kindsA.flatMap((a) => kindsB.map((b) => ({ name, a, b, solve }))),
    )
    .map((row, i) => ({ ...row, isFlipped: (i + seed) % 2 === 0 }));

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

const forPair = (rows, a, b) =>
  cases(rows).flatMap((row) => [
    ...(row.a === a && row.b === b ? [[row.name, row.solve]] : []),
    ...(row.a === b && row.b === a ? [[row.name, flipped(row.solve)]] : []),
  ]);

const rounded = (value) => (Array.isArray(value) ? value.map(rounded) : Math.fround(value));
const inSingle = (shape) =>
  Object.fromEntries(
    Object.entries(shape).map(([key, value]) => [key, key === "kind" ? value : rounded(value)]),
  );

describe.each(pairsFrom(seed))("%s with %s", (a, b) => {
  let scenes, everyday;
  beforeAll(() => {
    scenes = [...batches({ kinds: [a, b], strict: true, seed })].flat();
    everyday = scenes.filter((scene) => !scene.strict && scene.exponent === 0);
    return () => (scenes = everyday = undefined);
  });

  function expectRight(rows, among, inputs = inputsOf) {
    for (const scene of among) {
      const pair = inputs(scene);
      for (const [name, solve] of rows)
        if (solve(...pair) !== scene.expected) expect.fail(`Unfair to ${name}: ${JSON.stringify(pair)}`);
    }
  }

  test("every right solution gets every standard scene right, and the library every strict one", () => {
    expectRight([["the library", intersects]], scenes);
    expectRight([...Object.entries(STYLES), ...forPair(RIGHT, a, b)], everyday);
    expect(scenes.filter((scene) => scene.expected).length).toBeGreaterThan(100);
    expect(scenes.filter((scene) => !scene.expected).length).toBeGreaterThan(100);
  });

  test("so does a right solution in 32-bit floats", () => {
    const rows = [...Object.entries(SINGLE.STYLES).slice(0, 2), ...forPair(SINGLE.RIGHT, a, b)];
    expectRight(rows, everyday, (scene) => scene.pair.map(inSingle));
  });

  test("each threshold is caught as soon as it is too generous", () => {
    const used = new Set();
    const right = withThresholds({}, (name) => used.add(name));
    expectRight([["no thresholds", right]], everyday.slice(0, 1000));
    const isCaught = (name) => {
      const mutant = withThresholds({ [name]: TOO_GENEROUS[name] });
      const exposes = ({ pair, expected }) => mutant(...pair) !== expected && right(...pair) === expected;
      return everyday.findLast(exposes) !== undefined;
    };
    expect(used.size).toBeGreaterThan(0);
    expect([...used].filter((name) => !isCaught(name))).toEqual([]);
  });
});

test.each([
  ["edge axes skipped at |L|² < 0.01", "obb", "obb", { "short axis, 0 triangles": 0.01 }, false],
  ["Möller–Trumbore with |det| < 0.1", "ray", "triangle", { determinant: 0.1 }, true],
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
