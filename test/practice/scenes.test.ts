// Making a pair's scenes is most of what a search costs, so all that needs them is here, and they are made once.
import { beforeAll, describe, expect, test } from "vitest";
import { listing } from "../../src/explain/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { kindsOf, solutionOf, starterOf } from "../../src/practice/exercise/task.ts";
import { pasted } from "../explain/pasted.ts";
import { EXHIBITS, pairOf } from "../mistakes/exhibits.ts";
import { expectRight, inSingle } from "./expectRight.ts";
import { importBundled, importSinglePrecision, inSinglePrecision } from "./importBundled.mjs";
import { ALL_PAIRS, forPair, seed } from "./pairs.ts";

const { asJson, batches, contact, hull, inputsOf, intersects, runSearch, ...solutions } = await importBundled(
  "src/geometry/index.ts",
  ...["batches", "findCounterexample", "scene"].map((name) => `src/practice/search/${name}.ts`),
  ...["right", "textbook", "thresholds", "wrong"].map((name) => `test/practice/solutions/${name}.ts`),
);
const { RIGHT, textbook, TOO_GENEROUS, withThresholds, WRONG, WRONG_WHEN_STRICT } = solutions;
const SINGLE = await importSinglePrecision(
  ...["right", "textbook", "thresholds"].map((name) => `test/practice/solutions/${name}.ts`),
);

// prettier-ignore
const HASTY = [
  ["edge axes skipped at |L|² < 0.01", ["obb"], ["obb"], withThresholds({ "short axis, 0 triangles": 0.01 }), false],
  ["Möller–Trumbore with |det| < 0.1", ["ray"], ["triangle"], withThresholds({ determinant: 0.1 }), true],
  ["Möller–Trumbore with |det| < 0.0042", ["ray"], ["triangle"], withThresholds({ determinant: 0.0042 }), true],
  ["edge axes skipped at |L|² < 0.00165", ["aabb"], ["triangle"], withThresholds({ "short edge axis, 1 triangles": 0.00165 }), false],
  ["lines called parallel at |u × v|² < 0.00003", ["capsule"], ["capsule"], withThresholds({ "unscaled parallel lines": 3e-5 }), true],
  ["a GJK that gives up after 10 rounds", ["hull"], ["hull"], withThresholds({ "1 / rounds": 1 / 10 }, { start: () => [1, 1, 1] }), true],
  ["a GJK that gives up after 8 rounds", ["hull"], ["obb"], withThresholds({ "1 / rounds": 1 / 8 }, { start: () => [0, -1, 0] }), true],
  ["a GJK that gives up at a gain of 0.021", ["hull"], ["capsule"], withThresholds({ progress: 0.021 }, { start: () => [0.3, -0.8, 0.5] }), true],
];

const MENDS = Object.entries(EXHIBITS).map(([name, mistake]) => [
  name,
  ...pairOf(mistake).map(({ kind }) => [kind]),
  mistake.code.mended,
]);

// A mistake that applies to many pairs is tried on a third of them, chosen by the seed.
const isTried = ({ name }, i, all) =>
  all.filter((row) => row.name === name).length < 9 || (i + seed) % 3 === 0;

function expectSmallAndRound({ a, b }) {
  for (const [field, value] of [a, b].flatMap(Object.entries)) {
    if (field === "kind" || field === "axes") continue;
    for (const part of [value].flat()) {
      expect(Math.round(part * 100) / 100, JSON.stringify([a, b])).toBe(part);
      expect(Math.abs(part), JSON.stringify([a, b])).toBeLessThanOrEqual(10);
    }
  }
}

describe.each(ALL_PAIRS)("%s with %s", (a, b) => {
  const hasHull = [a, b].includes("hull");
  // GJK's simplex may pass through the origin, so it needs a slack that suits its precision.
  const stylesIn = (from, distance) =>
    hasHull
      ? [{ name: "GJK", solve: from.withThresholds({ distance }) }]
      : Object.entries(from.STYLES).map(([name, solve]) => ({ name, solve }));

  /** The batches of each level, and their scenes as a test gets them. The strict level begins with the standard one. */
  let strict, standard, all, everyday;
  beforeAll(() => {
    strict = [...batches({ kinds: [a, b], strict: true, seed })];
    standard = strict.filter((batch) => batch.every((scene) => !scene.strict && scene.exponent === 0));
    all = strict.flat().map((scene) => (scene.exponent ? { ...scene, pair: inputsOf(scene) } : scene));
    everyday = standard.flat();
    return () => (strict = standard = all = everyday = undefined);
  });

  function expectFound(solve, level = standard) {
    const found = runSearch(level, solve);
    expect(found).not.toBeNull();
    expect([found.a, found.b]).toEqual([makeShape(a, found.a), makeShape(b, found.b)]);
    expect(found.expected).toBe(intersects(found.a, found.b));
    expect(solve(found.a, found.b)).toBe(!found.expected);
    return found;
  }

  test("every right solution gets every standard scene right, and the library every strict one", () => {
    expectRight([{ name: "the library", solve: intersects }], all);
    expectRight([...stylesIn(solutions, 0), ...forPair(RIGHT, a, b)], everyday);
    expect(all.filter((scene) => scene.expected).length).toBeGreaterThan(100);
    expect(all.filter((scene) => !scene.expected).length).toBeGreaterThan(100);
  });

  test("so does a right solution in 32-bit floats", () => {
    expectRight(
      [...stylesIn(SINGLE, 1e-4).slice(0, 2), ...forPair(SINGLE.RIGHT, a, b)],
      everyday.map(inSingle),
    );
  });

  test("an epsilon of a millionth, at every threshold at once, does no harm", () => {
    const small = Object.fromEntries(Object.keys(TOO_GENEROUS).map((name) => [name, 1e-6]));
    expectRight([{ name: "small thresholds", solve: withThresholds(small) }], everyday);
  });

  test("the listing gets every standard scene right, in either order, and in 32-bit floats", () => {
    const reversed = pasted(listing(b, a));
    expectRight(
      [
        { name: "the listing", solve: pasted(listing(a, b)) },
        { name: "the other listing", solve: (x, y) => reversed(y, x) },
      ],
      everyday,
    );
    expectRight(
      [{ name: "the listing in 32 bits", solve: pasted(inSinglePrecision(listing(a, b))) }],
      everyday.map(inSingle),
    );
  });

  test.each(forPair(MENDS, a, b))("the mend of the classic mistake $name passes", (mend) =>
    expectRight([mend], everyday),
  );

  test.each(
    Object.entries(TASKS).filter(([, task]) => !task.query && String(kindsOf(task)) === String([a, b])),
  )(
    "the starter of %s runs and fails; the solution passes, at the strict level too unless it says why not",
    (name, task) => {
      const solve = pasted(solutionOf(task));
      expect(runSearch(standard, pasted(starterOf(task))).expected).toBe(true);
      expectRight([{ name, solve }], task.strictGap ? everyday : all);
      if (task.strictGap) expectFound(solve, strict);
    },
  );

  test.each(forPair(HASTY, a, b))("finds and shrinks $name", ({ solve, expected }) => {
    expect(expectFound(solve).expected).toBe(expected);
  });

  test.each(forPair(WRONG, a, b, isTried))("finds $name", ({ name, solve }) => {
    const found = expectFound(solve);
    // The first two show only on large numbers, the last only along a diagonal.
    if (!/length 100|2% too large|a graze/.test(name)) expectSmallAndRound(found);
  });

  const whenStrict = WRONG_WHEN_STRICT.map(([name, kindsA, kindsB, make]) => [
    name,
    kindsA,
    kindsB,
    make(intersects),
  ]);
  test.each(forPair(whenStrict, a, b))("finds $name only when strict", (row) => {
    expectRight([row], everyday);
    expectFound(row.solve, strict);
  });

  if (!hasHull)
    test("< in place of <= is shown on shapes that just touch", () => {
      const found = expectFound(textbook({ strictly: true }));
      expect(found.expected).toBe(true);
      expect(contact(found.a, found.b).relation).toBe("touching");
      expectSmallAndRound(found);
    });

  if (a === "hull" && b === "hull")
    test("the scenes are of both answers, flat ones only if strict, and right as they are exported", () => {
      const scenes = strict.flat();
      for (const answer of [true, false])
        expect(scenes.filter(({ expected }) => expected === answer).length).toBeGreaterThan(1000);
      const flat = scenes.filter(({ pair }) => pair.some((shape) => shape.surface.faces.length <= 2));
      expect(new Set(flat.map(({ strict }) => strict))).toEqual(new Set([true]));
      for (const scene of scenes.filter((_, i) => i % 10 === 0)) {
        const text = asJson(inputsOf(scene));
        expect(text).not.toContain("surface");
        const [a, b] = JSON.parse(text).map(hull);
        expect(intersects(a, b)).toBe(scene.expected);
      }
    });
});
