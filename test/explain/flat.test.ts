import { expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import * as g from "../../src/geometry/index.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { build } from "../oracle/families.ts";
import { PAIRS, randomFrom } from "../oracle/randomShapes.ts";
import { claimsIn } from "./arithmetic.ts";

const OUT = { xy: 2, xz: 1, yz: 0 };

function flatShape(random, kind, out) {
  const within = (make, rest = 0) => [0, 1, 2].map((i) => (i === out ? rest : make()));
  const at = () => within(() => random.between(-2, 2));
  const size = () => random.between(0.3, 1.5);
  const rotation = within(() => 0, random.between(-3, 3));
  const fields = {
    point: { position: at() },
    segment: { start: at(), end: at() },
    ray: { origin: at(), direction: at() },
    plane: { normal: at(), distance: size() },
    triangle: { a: at(), b: at(), c: at() },
    sphere: { center: at(), radius: size() },
    capsule: { start: at(), end: at(), radius: size() },
    aabb: { center: at(), halfSize: within(size) },
    obb: { center: at(), halfSize: within(size), rotation },
  };
  return build({ kind, ...fields[kind] });
}

test.each(Object.keys(OUT))("in the plane %s, no step of any pair shows the third direction", (plane) => {
  const random = randomFrom(5);
  const out = OUT[plane];
  for (const kinds of [...PAIRS, ...PAIRS.map((pair) => pair.toReversed())]) {
    const [a, b] = kinds.map((kind) => flatShape(random, kind, out));
    const { steps, intersects } = explain(a, b, { plane });
    const note = JSON.stringify([a, b]);
    expect(intersects, note).toBe(g.intersects(a, b));
    expect(
      steps.find(({ decides }) => decides).phrases.some(({ style }) => style === "verdict"),
      note,
    ).toBe(true);
    for (const { sentence, formula, rows, marks } of steps) {
      expect(sentence, note).not.toMatch(
        new RegExp(`\\b(${"xyz"[out]}|plane|faces?|three (axes|slabs)|just touch\\w*)\\b`),
      );
      expect(formula, note).not.toMatch(
        new RegExp(`_${"xyz"[out]}|approx|(?<!clamp\\}|max|min)\\(-?[\\d.]+, -?[\\d.]+, -?[\\d.]+\\)`),
      );
      expect(
        rows.flatMap(claimsIn).filter(({ holds }) => !holds),
        note,
      ).toEqual([]);
      const places = marks.flatMap(({ at, start, end, through, direction, points = [] }) => [
        at,
        start,
        end,
        through,
        direction,
        ...points,
      ]);
      expect(
        places.filter((p) => p && Math.abs(p[out]) > 1e-9),
        note,
      ).toEqual([]);
    }
  }
});

const SQUARE = g.aabb({ halfSize: [1, 1, 0] });
const TURNED = g.obb({ center: [0.5, 0, 0], halfSize: [1, 1, 0], rotation: [0, 0, 0.3] });
const TRIANGLE = g.triangle({ a: [0, 0, 0], b: [2, 0, 0], c: [0, 2, 0] });

test.each([
  [2, 1.5, SQUARE, g.aabb({ center: [0.5, 0, 0], halfSize: [1, 1, 0] })],
  [4, 1.75, SQUARE, TURNED],
  [5, 1, TRIANGLE, SQUARE],
  [6, 1.41, TRIANGLE, TRIANGLE],
])("a deep overlap has %i axes and a way out of %d", (count, depth, a, b) => {
  const { steps } = explain(a, b, { plane: "xy" });
  expect(steps.filter(({ bars }) => bars)).toHaveLength(count);
  expect(steps.find(({ bars }) => bars?.state === "wayOut").bars.note).toBe(`way out ${depth}`);
  expect(explain(a, b, { plane: "xy", messages: ko }).steps.at(-1).sentence).toContain("겹칩니다");
});

test("a plane that is none of the three, or a shape that is not in it, is refused", () => {
  expect(() => explain(SQUARE, SQUARE, { plane: "yx" })).toThrow(
    /plane must be "xy", "xz" or "yz", but is "yx"/,
  );
  expect(() => explain(SQUARE, g.aabb({ halfSize: [1, 1, 1] }), { plane: "xy" })).toThrow(
    /b must lie in that plane/,
  );
});

test("the figure's own plane holds every shape, and is explained in three dimensions", () => {
  const floor = g.plane({ normal: [0, 0, 1], distance: 0 });
  expect(explain(TRIANGLE, floor, { plane: "xy" }).steps.at(-1).sentence).toContain("lies in the plane");
});

test.each(Object.keys(OUT))("in the plane %s, a polygon goes by the normals of its edges", (plane) => {
  const inPlane = (x, y) => [x, y].toSpliced(OUT[plane], 0, 0);
  // In no order, and with a point inside.
  const points = [inPlane(1, 0), inPlane(-1, 0), inPlane(0, 0), inPlane(0, 1), inPlane(0.5, -1)];
  const polygon = (x) => g.hull({ points, position: inPlane(x, 0) });
  const square = g.aabb({ halfSize: inPlane(1, 1) });
  const rows = (a, b) => explain(a, b, { plane }).steps.flatMap(({ bars }) => bars?.note ?? []);
  expect(rows(polygon(0), polygon(3))).toHaveLength(8);
  expect(rows(square, polygon(2.5))).toEqual(expect.arrayContaining(["gap 0.5"]));
  expect(rows(square, polygon(1.75))).toEqual(expect.arrayContaining(["way out 0.25"]));
  expect(rows(square, polygon(1.75))).toHaveLength(6);
  expect(explain(square, polygon(0), { plane, method: "gjk" }).method).toBe("gjk");
});
