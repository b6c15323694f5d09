import { describe, expect, test } from "vitest";
import { aabb, capsule, plane, point, ray, sphere } from "../../src/geometry/index.ts";
import { sharedSet } from "../../src/geometry/sharedSet.ts";
import { build, FAMILIES } from "../oracle/families.ts";
import { truthOf } from "../oracle/oracle.ts";
import { PAIRS, randomFrom } from "../oracle/randomShapes.ts";
import { cube, expectNear, level, seg, tri } from "./support.ts";

const ball = sphere({ radius: 5 });
const east = (origin) => ray({ origin, direction: [1, 0, 0] });
const flat = tri([0, 0, 0], [4, 0, 0], [0, 0, 4]);

const rounded = (p) => p.map((x) => Math.round(x * 1e9) / 1e9 + 0).join(" ");
const cornersOf = (set) => (set.points ?? (set.at ? [set.at] : [set.start, set.end])).map(rounded).toSorted();

describe.each([
  ["a point inside a box", point({ position: [0.5, 0, 0] }), cube, "point", ["0.5 0 0"]],
  [
    "a plane on a box's corner",
    plane({ normal: [1, 1, 1], distance: Math.sqrt(3) }),
    cube,
    "point",
    ["1 1 1"],
  ],
  [
    "a plane on a box's edge",
    plane({ normal: [1, 1, 0], distance: Math.SQRT2 }),
    cube,
    "segment",
    ["1 1 -1", "1 1 1"],
  ],
  ["a plane on a box's face", level(1), cube, "polygon", ["-1 1 -1", "-1 1 1", "1 1 -1", "1 1 1"]],
  ["a plane on a sphere", level(5), ball, "point", ["0 5 0"]],
  [
    "a plane through a triangle",
    level(1),
    tri([0, 0, 0], [4, 0, 0], [0, 2, 0]),
    "segment",
    ["0 1 0", "2 1 0"],
  ],
  ["a triangle in a plane", level(0), flat, "polygon", ["0 0 0", "0 0 4", "4 0 0"]],
  ["piercing triangles", flat, tri([1, -1, 1], [1, 1, 1], [9, 0, 1]), "segment", ["1 0 1", "3 0 1"]],
  ["coplanar triangles", flat, tri([1, 0, 1], [9, 0, 1], [1, 0, 9]), "polygon", ["1 0 1", "1 0 3", "3 0 1"]],
  ["triangles with one edge", flat, tri([4, 0, 0], [0, 0, 4], [4, 0, 4]), "segment", ["0 0 4", "4 0 0"]],
  ["a triangle in a box", flat, cube, "polygon", ["0 0 0", "0 0 1", "1 0 0", "1 0 1"]],
  [
    "a box resting on a box",
    cube,
    aabb({ min: [0, 1, 0], max: [3, 2, 3] }),
    "polygon",
    ["0 1 0", "0 1 1", "1 1 0", "1 1 1"],
  ],
  ["a segment through a sphere", seg([-9, 3, 0], [9, 3, 0]), ball, "segment", ["-4 3 0", "4 3 0"]],
  ["a segment that ends in a box", seg([-9, 0, 0], [0.5, 0, 0]), cube, "segment", ["-1 0 0", "0.5 0 0"]],
  ["crossing segments", seg([0, 0, 0], [2, 2, 0]), seg([0, 2, 0], [2, 0, 0]), "point", ["1 1 0"]],
  ["a segment along a ray", seg([-1, 0, 0], [2, 0, 0]), east([1, 0, 0]), "segment", ["1 0 0", "2 0 0"]],
  ["a tangent ray", east([-9, 0.3, 0]), sphere({ center: [0, 0.1, 0], radius: 0.2 }), "point", ["0 0.3 0"]],
  [
    "a ray out of a capsule",
    east([0, 0, 0]),
    capsule({ start: [0, -1, 0], end: [0, 1, 0], radius: 2 }),
    "segment",
    ["0 0 0", "2 0 0"],
  ],
  [
    "a shallow ray and a plane",
    ray({ origin: [0, 1, 0], direction: [100, -1, 0] }),
    level(0),
    "point",
    ["100 0 0"],
  ],
  [
    "rays head on",
    east([0, 0, 0]),
    ray({ origin: [3, 0, 0], direction: [-1, 0, 0] }),
    "segment",
    ["0 0 0", "3 0 0"],
  ],
  ["spheres that touch outside", ball, sphere({ center: [7, 0, 0], radius: 2 }), "point", ["5 0 0"]],
  ["spheres that touch inside", ball, sphere({ center: [3, 0, 0], radius: 2 }), "point", ["5 0 0"]],
])("%s", (_name, a, b, kind, corners) => {
  test(`share a ${kind}, in either order`, () => {
    for (const set of [sharedSet(a, b), sharedSet(b, a)]) {
      expect(set.kind).toBe(kind);
      expect(cornersOf(set)).toEqual(corners);
    }
  });
});

test("a plane cuts a cube in a regular hexagon, with its corners in order", () => {
  const { points } = sharedSet(cube, plane({ normal: [1, 1, 1], distance: 0 }));
  const sides = points.map((p, i) => Math.hypot(...p.map((x, j) => x - points[(i + 1) % 6][j])));
  expectNear(sides, Array(6).fill(Math.SQRT2));
});

test("a plane or a sphere cuts a sphere in a circle", () => {
  const circle = { kind: "circle", center: [0, 3, 0], normal: [0, 1, 0], radius: 4 };
  expect(sharedSet(ball, level(3))).toEqual(circle);
  expect(sharedSet(ball, sphere({ center: [0, 6, 0], radius: 5 }))).toEqual(circle);
});

test("crossing planes share a line", () => {
  const line = sharedSet(plane({ normal: [1, 0, 0], distance: 2 }), level(3));
  expect(line).toEqual({ kind: "line", through: [2, 3, 0], direction: [0, 0, 1] });
});

test("a ray in a plane, or along another ray, shares a ray", () => {
  const shared = { kind: "ray", origin: [1, 0, 0], direction: [1, 0, 0] };
  expect(sharedSet(level(0), east([1, 0, 0]))).toEqual(shared);
  expect(sharedSet(east([-4, 0, 0]), east([1, 0, 0]))).toEqual(shared);
});

test.each([
  ["shapes apart", cube, level(2)],
  ["coincident planes", level(1), level(1)],
  ["overlapping solids", cube, aabb({ center: [1, 0, 0], halfSize: [1, 1, 1] })],
  ["nested spheres", ball, sphere({ center: [1, 0, 0], radius: 1 })],
])("%s share nothing flat", (_name, a, b) => expect(sharedSet(a, b)).toBeNull());

test.each(["random", "grid", "tilted", "collapsed"])(
  "in %s scenes, every point given lies in both shapes",
  (family) => {
    const random = randomFrom(3);
    for (const kinds of Array.from({ length: 15 }, () => PAIRS).flat()) {
      const pair = FAMILIES[family](random, kinds);
      const set = sharedSet(...pair.map(build));
      const { at, start, end, origin, through, center, points = [] } = set ?? {};
      for (const position of [at, start, end, origin, through, center, ...points].filter(Boolean)) {
        for (const shape of pair) {
          const { distance, size } = truthOf({ kind: "point", position }, shape);
          expect(distance, JSON.stringify(pair)).toBeLessThanOrEqual(1e-9 * Math.max(1, size));
        }
      }
    }
  },
);
