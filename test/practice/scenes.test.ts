// The search's scenes are fair to every right solution, and show up every threshold that is wrong.
import { beforeAll, describe, expect, test } from "vitest";
import { importBundled, importSinglePrecision } from "./importBundled.mjs";
import { cases, flipped, pairsFrom, seed } from "./pairs.ts";

const { batches, inputsOf, intersects, ...solutions } = await importBundled(
  "src/geometry/index.ts",
  "src/practice/search/batches.ts",
  "src/practice/search/scene.ts",
  "test/practice/climb.ts",
  ...["right", "textbook", "thresholds"].map((name) => `test/practice/solutions/${name}.ts`),
);
const { RIGHT, STYLES, TOO_GENEROUS, withThresholds } = solutions;
const { climb, MARGIN, thresholdsIn, tightestAmong, UNBOUNDED } = solutions;
const SINGLE = await importSinglePrecision(
  "test/practice/solutions/right.ts",
  "test/practice/solutions/textbook.ts",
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
      if (name === UNBOUNDED) continue;
      expect(climb(name, caught, 200, seed).value * MARGIN, name).toBeGreaterThan(caught.value);
    }
  });
});
