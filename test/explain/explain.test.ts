import { describe, expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import {
  aabb,
  barycentric,
  contact,
  obb,
  plane,
  point,
  ray,
  segment,
  separatingAxes,
  ShapeError,
  sphere,
  triangle,
} from "../../src/geometry/index.ts";
import { expectNear } from "../geometry/support.ts";
import { scenesOf } from "./scenes.ts";

const FLAT = triangle({ a: [0, 0, 0], b: [1, 0, 0], c: [0, 1, 0] });
const CUBE = aabb({ halfSize: [1, 1, 1] });
const DOWN = [0, 0, -1];

const decidingStep = (a, b) => explain(a, b).steps.find(({ decides }) => decides);
const decidingSentence = (a, b) => decidingStep(a, b).sentence;
const codeOf = ({ code }, { lines }) => lines.map((line) => code.split("\n")[line - 1].trim());

test("the result is plain data, with a sentence, formula, marks and code for each step", () => {
  const result = explain(sphere({ center: [3, 2, 0], radius: 2 }), CUBE);
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  expect(result).toMatchObject({ method: "clamp", intersects: false });
  const [, clamp, compare] = result.steps;
  expect(clamp.sentence).toContain("Two move, so the closest point is on an edge.");
  expect(clamp.marks).toContainEqual({ kind: "point", at: [1, 1, 0], tone: "b", label: "q" });
  expect(compare.formula).toContain("2^2 + 1^2 + 0^2 = 5");
  expect(codeOf(result, compare)).toContain("return dot(v, v) <= sphere.radius * sphere.radius;");
});

test("something that is no shape is refused by name", () => {
  expect(() => explain(CUBE, { kind: "cone" })).toThrow(ShapeError);
  expect(() => explain(undefined, CUBE)).toThrow(/explain.*\ba\b/);
});

test("the tones follow the arguments, whichever the method takes first", () => {
  const ball = sphere({ center: [3, 2, 0], radius: 2 });
  const toneOfQ = (a, b) => explain(a, b).steps[1].marks.find(({ label }) => label === "q").tone;
  expect([toneOfQ(ball, CUBE), toneOfQ(CUBE, ball)]).toEqual(["b", "a"]);
  expect(explain(CUBE, ball).steps.map(({ sentence }) => sentence)).toEqual(
    explain(ball, CUBE).steps.map(({ sentence }) => sentence),
  );
});

test.each([
  ["just touch", sphere({ radius: 0.1 }), sphere({ center: [0.3, 0, 0], radius: 0.2 })],
  ["wholly inside", sphere({ radius: 2 }), sphere({ center: [0.5, 0, 0], radius: 1 })],
  [
    "are the same plane",
    plane({ normal: [0, 1, 0], distance: 2 }),
    plane({ normal: [0, -1, 0], distance: -2 }),
  ],
  ["never meet", plane({ normal: [0, 1, 0], distance: 2 }), plane({ normal: [0, -1, 0], distance: 2 })],
  ["is off the plane", point({ position: [0.25, 0.25, 0.1] }), FLAT],
  ["γ is negative: p is beyond edge ab", point({ position: [0.5, -0.2, 0] }), FLAT],
  ["α is 0 and none is negative, so p is on edge bc", ray({ origin: [0.3, 0.7, 1], direction: DOWN }), FLAT],
  ["behind the start", ray({ origin: [0.2, 0.2, -1], direction: DOWN }), FLAT],
  ["stops short", segment({ start: [0.2, 0.2, 2], end: [0.2, 0.2, 1] }), FLAT],
  ["lies in it", ray({ origin: [0, 1, 0], direction: [1, 0, 0] }), plane({ normal: [0, 1, 0], distance: 1 })],
  ["the two roots are one", ray({ origin: [1, 0, 5], direction: DOWN }), sphere({ radius: 1 })],
  ["starts inside", ray({ origin: [0, 0, 0.5], direction: DOWN }), sphere({ radius: 1 })],
  ["starts outside and never gets in", ray({ origin: [2, 0, 5], direction: DOWN }), CUBE],
  [
    "Take the y axis. The shadows on it leave a gap of 0.5",
    CUBE,
    aabb({ center: [1, 2.5, 0], halfSize: [1, 1, 1] }),
  ],
])("the deciding step says: %s", (words, a, b) => {
  expect(decidingSentence(a, b)).toContain(words);
});

const down = (x, y) => ray({ origin: [x, y, 1], direction: DOWN });
const ids = (a, b) => explain(a, b).steps.map(({ id }) => id);

test("care for a segment with no length is a step of its own, which appears when it applies", () => {
  const plain = ["normal", "approach", "solve", "areas", "weights"];
  expect([down(0.2, 0.2), down(2, 2), down(0.5, 0.5)].map((each) => ids(each, FLAT))).toEqual([
    plain,
    plain,
    plain,
  ]);
  const dot = segment({ start: [1, 2, 3], end: [1, 2, 3] });
  expect(ids(dot, dot).slice(0, 3)).toEqual(["no length a", "no length b", "lines"]);
});

const ALONG = [1, 0, 0];
const NEEDLES = [
  triangle({ a: [0, 0, 0], b: [-1, 1e-7, 0], c: [-0.5, -1e-7, 0] }),
  triangle({ a: [1e-7, 0, 0], b: [1, 1e-7, 0], c: [0.5, -1e-7, 0] }),
];

test.each([
  [/lies in the plane.*“miss”, which is wrong.* meet/, ray({ origin: [-1, 0.5, 0], direction: ALONG }), FLAT],
  [/lies in the plane.*happens to be right.* are apart/, ray({ origin: [-1, 5, 0], direction: ALONG }), FLAT],
  [/collapsed.*“miss”.* meet/, down(0.5, 0), triangle({ ...FLAT, c: [2, 0, 0] })],
  [/collapsed.*“hit”.* are apart/, ...NEEDLES],
  [/rounding.*“miss”.* meet/, sphere({ radius: 0.7 }), sphere({ center: [0.8, 0, 0], radius: 0.1 })],
  [/EPSILON decides.*“hit”.* are apart/, point({ position: [0.2, 0.2, 1e-7] }), FLAT],
  [
    /angle under EPSILON.*“miss”.* meet/,
    ray({ origin: [0, 1, 0], direction: [1, -1e-7, 0] }),
    plane({ normal: [0, 1, 0], distance: 0 }),
  ],
])("where the method is wrong or cannot run, only the last step gives a verdict: %s", (sentence, a, b) => {
  const { steps, intersects } = explain(a, b);
  expect(intersects).toBe(contact(a, b).relation !== "separate");
  expect(steps.filter(({ phrases }) => phrases.some(({ style }) => style === "verdict"))).toEqual([
    steps.at(-1),
  ]);
  expect(steps.at(-1)).toMatchObject({
    id: "beyond",
    decides: true,
    sentence: expect.stringMatching(sentence),
  });
});

test("the weights are those of barycentric, each drawn on the sub-triangle opposite its corner", () => {
  const { weights, marks } = decidingStep(ray({ origin: [0.2, 0.3, 1], direction: DOWN }), FLAT);
  expectNear(weights, barycentric(FLAT, [0.2, 0.3, 0]));
  const pieces = marks.filter(({ kind }) => kind === "polygon");
  expect(pieces.map(({ tone, label, points }) => [tone, label, points.slice(1)])).toEqual([
    ["cornerA", "α = 0.5", [FLAT.b, FLAT.c]],
    ["cornerB", "β = 0.2", [FLAT.c, FLAT.a]],
    ["cornerC", "γ = 0.3", [FLAT.a, FLAT.b]],
  ]);
});

describe("separating axes", () => {
  const rows = (a, b) => explain(a, b).steps.filter(({ group }) => group);
  const states = (a, b) => rows(a, b).map(({ bars }) => bars.state);
  const randomBoxes = scenesOf("random", 12).filter(({ a, b }) => a.halfSize && b.kind === "obb");

  test("crossed rods are parted by an edge axis alone, with a plane in the gap", () => {
    const a = obb({ halfSize: [2, 0.5, 0.5], rotation: [Math.PI / 4, 0, 0] });
    const b = obb({ center: [0, 1.6, 0], halfSize: [0.5, 0.5, 2], rotation: [0, 0, Math.PI / 4] });
    expect(states(a, b).slice(0, 6)).toEqual(Array(6).fill("overlap"));
    const { id, marks, view } = decidingStep(a, b);
    const { through, normal } = marks.find(({ kind }) => kind === "plane");
    expect(id).toBe("edges 02");
    expectNear([through[1], Math.abs(normal[1]), view.direction[1]], [0.8, 1, 0]);
  });

  test("the rows are the candidates of separatingAxes, in its order", () => {
    for (const { a, b } of randomBoxes)
      expect(states(a, b).map((state) => state === "gap")).toEqual(
        separatingAxes(a, b).map(({ gap }) => gap > 0),
      );
  });

  test("the way out is the move that contact gives", () => {
    const overlapping = randomBoxes.filter(({ a, b }) => contact(a, b).distance < 0);
    expect(overlapping.length).toBeGreaterThan(2);
    for (const { a, b } of overlapping) {
      const { distance, normal } = contact(a, b);
      const { start, end } = decidingStep(a, b).marks.find(({ kind }) => kind === "arrow");
      expectNear(
        end,
        start.map((x, i) => x - distance * normal[i]),
        9,
      );
      expect(states(a, b).filter((state) => state === "wayOut")).toHaveLength(1);
    }
  });

  test("parallel edges are skipped, and still counted among the 15", () => {
    const found = rows(CUBE, obb({ center: [3, 0, 0], halfSize: [1, 1, 1], rotation: [0, 0.6, 0] }));
    expect(found).toHaveLength(15);
    expect(found.filter(({ bars }) => bars.state === "skipped").map(({ id }) => id)).toEqual(["edges 11"]);
  });

  test("a triangle and a box have 13 axes, and triangles in one plane need the axes within it", () => {
    expect(rows(FLAT, CUBE)).toHaveLength(13);
    const beside = triangle({ a: [1, 1, 0], b: [2, 1, 0], c: [1, 2, 0] });
    expect(states(FLAT, beside).slice(0, 11)).not.toContain("gap");
    expect(decidingStep(FLAT, beside).id).toMatch(/^in plane/);
  });
});

test("a ray in a triangle's plane is shown where it enters", () => {
  const { marks } = explain(ray({ origin: [-2, 0.25, 0], direction: [1, 0, 0] }), FLAT).steps.at(-1);
  expect(marks).toMatchObject([{ at: [0, 0.25, 0], label: "t = 2" }]);
});
