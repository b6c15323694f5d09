import { expect, test } from "vitest";
import { help } from "../../src/cli/help.ts";
import { lineOf } from "../../src/cli/line.ts";
import { CONVEX_KINDS } from "../../src/geometry/shapes.ts";
import { hull, intersects, obb, sphere } from "../../src/geometry/index.ts";
import { htmlOf, jsxOf } from "../../src/practice/playground/format/code.ts";
import { readScene } from "../../src/practice/playground/format/readScene.ts";
import { readableJson } from "../../src/practice/playground/format/writeScene.ts";
import { asJson, inputsOf } from "../../src/practice/search/scene.ts";
import { inBothOrders } from "../explain/pasted.ts";
import { importBundled } from "./importBundled.mjs";

const { batches, findCounterexample, withThresholds } = await importBundled(
  "src/practice/search/batches.ts",
  "src/practice/search/findCounterexample.ts",
  "test/practice/solutions/thresholds.ts",
);

const TETRA = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
] as const;

test.each([
  ["its turn ignored", (h) => hull({ points: h.points, position: h.position })],
  ["its first four points alone", (h) => hull({ ...h, points: h.points.slice(0, 4) })],
  ["a cube for its points", (h) => obb({ center: h.position, halfSize: [1, 1, 1] })],
])(
  "a hull taken with %s is caught, on a small round scene",
  (_, mistake) => {
    const solve = (a, b) => intersects(a, mistake(b));
    const { a, b, expected } = findCounterexample("sphere", "hull", solve)!;
    expect([intersects(a, b), solve(a, b)]).toEqual([expected, !expected]);
    expect(b.points.length).toBeLessThanOrEqual(6);
    expect(b.points.flat().every((part) => Math.abs(part) <= 10 && Number(part.toFixed(1)) === part)).toBe(
      true,
    );
  },
  120_000,
);

test.each([
  ["after 10 rounds", "hull", { "1 / rounds": 1 / 10 }, [1, 1, 1]],
  ["after 8 rounds", "obb", { "1 / rounds": 1 / 8 }, [0, -1, 0]],
  ["at a gain of 0.021", "capsule", { progress: 0.021 }, [0.3, -0.8, 0.5]],
])("a GJK that gives up %s is caught on hull–%s, from a start of its own", (_, kind, thresholds, start) => {
  const solve = withThresholds(thresholds, { start: () => start });
  const { a, b, expected } = findCounterexample("hull", kind, solve)!;
  expect([expected, intersects(a, b), solve(a, b)]).toEqual([true, true, false]);
});

test.each(CONVEX_KINDS)("the search finds no fault in the hull–%s listing, in either order", (kind) => {
  const [[{ pair }]] = batches({ kinds: ["hull", kind], strict: false, seed: 1 });
  expect(findCounterexample("hull", kind, inBothOrders(...pair), { strict: true })).toBeNull();
});

test("scenes of two hulls are of both answers, flat ones only if strict, and right as they are exported", () => {
  const scenes = [...batches({ kinds: ["hull", "hull"], strict: true, seed: 1 })].flat();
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
}, 120_000);

test("a hull's line starts with the count of its points, as the help says", () => {
  expect(lineOf([hull({ points: TETRA, position: [7, 8, 9] }), sphere({ radius: 2 })])).toBe(
    "4 0 0 0 1 0 0 0 1 0 0 0 1 7 8 9 1 0 0 0 1 0 0 0 1 0 0 0 2",
  );
  expect(help(["hull", "sphere"])).toMatch(
    /a\.points\.length\n +a\.points .*\n +a\.position .*\n +a\.axes\[0]/,
  );
});

test("a hull is saved, opened again and copied as code", () => {
  const shapes = [{ id: "h", ...hull({ points: TETRA, position: [1, 2, 3] }) }];
  const scene = readScene(JSON.stringify({ format: "tangency-scene", version: 2, shapes }));
  expect(scene.shapes[0]!.fields).toEqual({ points: TETRA, position: [1, 2, 3], quaternion: [0, 0, 0, 1] });
  expect(readScene(readableJson(scene))).toEqual(scene);
  expect(jsxOf(scene)).toContain("points={[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}");
  expect(htmlOf(scene)).toContain(
    '<tangency-hull name="h" points="0 0 0 1 0 0 0 1 0 0 0 1" position="1 2 3"',
  );
});
