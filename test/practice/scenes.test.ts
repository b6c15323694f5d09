// The search's scenes are fair to every right solution, and show up every threshold that is wrong.
import { beforeAll, describe, expect, test } from "vitest";
import { importBundled, importSinglePrecision } from "./importBundled.mjs";
import { cases, flipped, hullPairs, pairsFrom, seed } from "./pairs.ts";

const { batches, inputsOf, intersects, ...solutions } = await importBundled(
  "src/geometry/index.ts",
  "src/practice/search/batches.ts",
  "src/practice/search/scene.ts",
  "test/practice/climb.ts",
  ...["convex", "right", "textbook", "thresholds"].map((name) => `test/practice/solutions/${name}.ts`),
);
const { RIGHT, TOO_GENEROUS, withThresholds } = solutions;
const { climb, MARGIN, thresholdsIn, tightestAmong, UNBOUNDED } = solutions;
const SINGLE = await importSinglePrecision(
  ...["right", "textbook", "thresholds"].map((name) => `test/practice/solutions/${name}.ts`),
);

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

const steps = [-1, -0.4, 0, 0.7, 1];
const FIXED_STARTS = steps
  .flatMap((x) => steps.flatMap((y) => steps.map((z) => [x, y, z])))
  .filter((v) => v.some((part) => Math.abs(part) === 1))
  .map((v) => [String(v), () => v]);

describe.each([...pairsFrom(seed), ...hullPairs])("%s with %s", (a, b) => {
  // GJK's simplex may pass through the origin, so it needs a slack that suits its precision.
  const stylesIn = (from, distance) =>
    [a, b].includes("hull") ? [["GJK", from.withThresholds({ distance })]] : Object.entries(from.STYLES);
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
    expectRight([...stylesIn(solutions, 0), ...forPair(RIGHT, a, b)], everyday);
    expect(scenes.filter((scene) => scene.expected).length).toBeGreaterThan(100);
    expect(scenes.filter((scene) => !scene.expected).length).toBeGreaterThan(100);
  });

  test("so does a right solution in 32-bit floats", () => {
    const rows = [...stylesIn(SINGLE, 1e-4).slice(0, 2), ...forPair(SINGLE.RIGHT, a, b)];
    expectRight(rows, everyday, (scene) => scene.pair.map(inSingle));
  });

  test("an epsilon of a millionth, at every threshold at once, does no harm", () => {
    const small = Object.fromEntries(Object.keys(TOO_GENEROUS).map((name) => [name, 1e-6]));
    expectRight([["small thresholds", withThresholds(small)]], everyday);
  });

  test("each threshold is caught as soon as it is too generous", () => {
    const names = thresholdsIn(everyday);
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const caught = tightestAmong(everyday, name);
      expect(caught, name).toBeDefined();
      expectRight([["no thresholds", withThresholds({})]], [caught]);
      if (UNBOUNDED.includes(name)) continue;
      expect(climb(name, caught, 200, seed).value * MARGIN, name).toBeGreaterThan(caught.value);
    }
  });

  if (![a, b].includes("hull") || [a, b].includes("plane")) return;

  test("so are GJK's, whichever way it starts, on a scene that is fair to that start", () => {
    // The listed scenes come last.
    const hits = everyday.filter((scene) => scene.expected).toReversed();
    const names = thresholdsIn(hits).filter((name) => /progress|rounds/.test(name));
    expect(names).toEqual(expect.arrayContaining(["progress", "1 / rounds"]));
    for (const [way, start] of [...FIXED_STARTS, ...solutions.STARTS_FROM_SHAPES])
      for (const name of names) {
        const hasty = withThresholds({ [name]: TOO_GENEROUS[name] }, { start });
        const caught = hits.find(({ pair }) => !hasty(...pair));
        expect(caught, `${name}, from ${way}`).toBeDefined();
        expectRight([[way, withThresholds({}, { start })]], [caught]);
        const single = SINGLE.withThresholds({ distance: 1e-4 }, { start });
        expectRight([[`${way}, in 32 bits`, single]], [caught], (scene) => scene.pair.map(inSingle));
      }
  });
});
