// Whether the search's scenes show up every threshold that is wrong. Run `npm run calibrate` when they change.
import { beforeAll, describe, expect, test } from "vitest";
import { expectRight, inSingle } from "../practice/expectRight.ts";
import { importBundled, importSinglePrecision } from "../practice/importBundled.mjs";
import { ALL_PAIRS, seed } from "../practice/pairs.ts";

const { asJson, batches, STARTS_FROM_SHAPES, TOO_GENEROUS, withThresholds, ...climbing } =
  await importBundled(
    "src/practice/search/batches.ts",
    "src/practice/search/scene.ts",
    "test/calibration/climb.ts",
    ...["convex", "thresholds"].map((name) => `test/practice/solutions/${name}.ts`),
  );
const { climb, climbFromMany, MARGIN, thresholdsIn, tightestAmong, UNBOUNDED } = climbing;
const SINGLE = await importSinglePrecision("test/practice/solutions/thresholds.ts");

// LONG=1 climbs from many scenes and in both orders, which takes some seconds for each threshold.
const LONG = Boolean(process.env.LONG);
const PAIRS = LONG
  ? ALL_PAIRS.flatMap(([a, b]) =>
      a === b
        ? [[a, b]]
        : [
            [a, b],
            [b, a],
          ],
    )
  : ALL_PAIRS;

const steps = [-1, -0.4, 0, 0.7, 1];
const FIXED_STARTS = steps
  .flatMap((x) => steps.flatMap((y) => steps.map((z) => [x, y, z])))
  .filter((v) => v.some((part) => Math.abs(part) === 1))
  .map((v) => [String(v), () => v]);

describe.each(PAIRS)("%s with %s", (a, b) => {
  let scenes;
  beforeAll(() => {
    scenes = [...batches({ kinds: [a, b], strict: false, seed })].flat();
    return () => (scenes = undefined);
  });

  test("each threshold is caught as soon as it is too generous", () => {
    const names = thresholdsIn(scenes);
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const caught = tightestAmong(scenes, name);
      expect(caught, name).toBeDefined();
      expectRight([{ name: "no thresholds", solve: withThresholds({}) }], [caught]);
      if (UNBOUNDED.includes(name)) continue;
      const top = LONG
        ? climbFromMany(scenes, name, { starts: 8, steps: 4000 })
        : climb(name, caught, 200, seed);
      expect
        .soft(top.value * MARGIN, `${name}: tightest.json lacks ${asJson(top.pair)}`)
        .toBeGreaterThan(caught.value);
    }
  });

  if (![a, b].includes("hull") || [a, b].includes("plane")) return;

  test("so are GJK's, whichever way it starts, on a scene that is fair to that start", () => {
    // The listed scenes come last.
    const hits = scenes.filter((scene) => scene.expected).toReversed();
    const names = thresholdsIn(hits).filter((name) => /progress|rounds/.test(name));
    expect(names).toEqual(expect.arrayContaining(["progress", "1 / rounds"]));
    for (const [way, start] of [...FIXED_STARTS, ...STARTS_FROM_SHAPES])
      for (const name of names) {
        const hasty = withThresholds({ [name]: TOO_GENEROUS[name] }, { start });
        const caught = hits.find(({ pair }) => !hasty(...pair));
        expect(caught, `${name}, from ${way}`).toBeDefined();
        expectRight([{ name: way, solve: withThresholds({}, { start }) }], [caught]);
        const solve = SINGLE.withThresholds({ distance: 1e-4 }, { start });
        expectRight([{ name: `${way}, in 32 bits`, solve }], [inSingle(caught)]);
      }
  });
});
