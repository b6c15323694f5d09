import { expect, test } from "vitest";
import { help } from "../../src/cli/help.ts";
import { lineOf } from "../../src/cli/line.ts";
import { hull, sphere } from "../../src/geometry/index.ts";
import { htmlOf, jsxOf } from "../../src/practice/playground/format/code.ts";
import { readScene } from "../../src/practice/playground/format/readScene.ts";
import { readableJson } from "../../src/practice/playground/format/writeScene.ts";

const TETRA = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
] as const;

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
  expect(jsxOf(scene).replace(/\s+/g, " ")).toContain(
    "points={[ [0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], ]}",
  );
  expect(htmlOf(scene)).toContain(
    '<tangency-hull name="h" points="0 0 0 1 0 0 0 1 0 0 0 1" position="1 2 3"',
  );
});
