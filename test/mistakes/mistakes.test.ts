import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { intersects } from "../../src/geometry/index.ts";
import * as vector from "../../src/geometry/vector.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { inEnglish } from "../../src/lessons/frame/say.ts";
import * as helpers from "../../stories/mistakes/code/helpers.ts";
import * as leaves from "../../stories/mistakes/code/leaves.ts";
import { changedLines, listingOf } from "../../stories/mistakes/mistake.ts";
import { randomFrom, shapeFrom } from "../oracle/randomShapes.ts";
import { EXHIBITS, pairOf } from "./exhibits.ts";

/** What the library says of each opening scene. */
const TRUTH = {
  ownEdges: false,
  sameBoxTwice: false,
  zeroAxis: true,
  touching: true,
  parallelPlanes: false,
  coincidentPlanes: true,
  planeSign: false,
  beyondAnEdge: false,
  offThePlane: false,
  zeroWeights: false,
  noSum: false,
  behindRay: false,
  fixedEpsilon: true,
  noProgress: true,
  firstTriangle: true,
  frameEnds: true,
  squareCorners: false,
  centreCell: true,
};

/** A mesh is five loose triangles, whose boxes overlap. */
const fieldsFrom = (kind, coordinate, size) =>
  kind === "triangleMesh"
    ? { vertices: Array.from({ length: 45 }, coordinate) }
    : shapeFrom(kind, coordinate, size);

/** A listing as a reader would paste it, with only the helpers beside it. */
function compiled(listing) {
  const scope = { ...vector, ...helpers, ...leaves };
  const { code } = transformSync(listing, { loader: "ts" });
  // oxlint-disable-next-line typescript/no-implied-eval -- to run the shown text is the test
  return new Function(...Object.keys(scope), `return ${code}`)(...Object.values(scope));
}

test("sixteen mistakes are tests of two shapes, and each exhibit is checked here", () => {
  expect(new Set(Object.values(EXHIBITS).map(({ source }) => source)).size).toBe(16);
  expect(Object.keys(EXHIBITS).sort()).toEqual(Object.keys(TRUTH).sort());
});

describe.each(Object.entries(EXHIBITS))("%s", (name, mistake) => {
  const [a, b] = pairOf(mistake);
  const [faulty, mended] = ["faulty", "mended"].map((which) => listingOf(mistake.source, which));

  test("opens on a scene that the faulty test gets wrong and the mend gets right", () => {
    expect(intersects(a, b)).toBe(TRUTH[name]);
    expect(mistake.code.faulty(a, b)).toBe(!TRUTH[name]);
    expect(mistake.code.mended(a, b)).toBe(TRUTH[name]);
  });

  test("lists the code that runs, and marks where the two differ", () => {
    expect([compiled(faulty)(a, b), compiled(mended)(a, b)]).toEqual([!TRUTH[name], TRUTH[name]]);
    expect(changedLines(faulty, mended).length).toBeOneOf([1, 2]);
    expect(changedLines(mended, faulty)).not.toEqual([]);
  });

  test("the mend agrees with the library on random scenes, at the scale of atoms or of planets", () => {
    const { between } = randomFrom(7);
    for (const scale of [1e-10, 1, 1e7]) {
      const draw = (kind) =>
        makeShape(
          kind,
          fieldsFrom(
            kind,
            () => between(-2, 2) * scale,
            () => between(0.1, 1) * scale,
          ),
        );
      const pairs = Array.from({ length: 1000 }, () => [draw(a.kind), draw(b.kind)]);
      expect(pairs.filter((pair) => mistake.code.mended(...pair) !== intersects(...pair))).toEqual([]);
    }
  });

  test("has evidence and marks for whatever a reader can make of the scene", () => {
    const { pick } = randomFrom(3);
    const whole = () => pick([-1, 0, 1]);
    for (let i = 0; i < 300; i++) {
      const pair = [a, b].map(({ kind }) =>
        makeShape(
          kind,
          fieldsFrom(kind, whole, () => pick([0, 1])),
        ),
      );
      expect(mistake.evidence(...pair, inEnglish)).not.toMatch(
        name === "zeroAxis" ? /undefined/ : /undefined|NaN/,
      );
      expect(JSON.stringify(mistake.marks?.(...pair, inEnglish) ?? [])).not.toContain("null");
    }
  });
});
