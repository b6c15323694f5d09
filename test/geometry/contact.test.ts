import { expect, test } from "vitest";
import { aabb, capsule, contact, plane, sphere } from "../../src/geometry/index.ts";
import {
  aim,
  cube,
  dotAt,
  edgeOnEdge,
  expectNear,
  expectVerdict,
  level,
  seg,
  unitTriangle,
} from "./support.ts";

const ball = (center, radius) => sphere({ center, radius });

test.each([
  ["spheres apart", ball([0, 0, 0], 1), ball([5, 0, 0], 2), "separate", 2, [1, 0, 0], [1, 0, 0]],
  ["spheres overlapping", ball([0, 0, 0], 1), ball([0, 2, 0], 2), "overlapping", -1, [0, 1, 0], [0, 1, 0]],
  ["a sphere inside a box", cube, ball([0, 0, -0.5], 0.25), "overlapping", -0.75, [0, 0, -1], [0, 0, -1]],
  [
    "a small box on a large one",
    cube,
    aabb({ center: [0.5, 1.25, 0], halfSize: [0.25, 0.25, 0.25] }),
    "touching",
    0,
    [0, 1, 0],
    [0.5, 1, 0],
  ],
  ["boxes edge to edge", ...edgeOnEdge, "separate", 0.1, [1, 0, 0], [Math.SQRT2, 0, 0]],
  ["a box through a plane", level(0.75), cube, "overlapping", -0.25, [0, -1, 0], [0, 0.75, 0]],
  ["a ray through a plane", aim([1, 2, 3], [1, -1, 0]), level(0), "overlapping", -2, [0, 1, 0], [1, 2, 3]],
  [
    "parallel planes that face each other",
    level(1),
    plane({ normal: [0, -1, 0], distance: -4 }),
    "separate",
    3,
    [0, 1, 0],
    [0, 1, 0],
  ],
  [
    "skew rays",
    aim([0, 0, 0], [1, 0, 0]),
    aim([500, -9, 2], [0, 1, 0]),
    "separate",
    2,
    [0, 0, 1],
    [500, 0, 0],
  ],
  [
    "a segment through a triangle",
    unitTriangle,
    seg([0.3, 0.3, -0.1], [0.3, 0.3, 5]),
    "overlapping",
    -0.1,
    [0, 0, 1],
    [0.3, 0.3, 0],
  ],
  [
    "parallel capsules",
    capsule({ start: [0, 0, 0], end: [0, 4, 0], radius: 1 }),
    capsule({ start: [3, 2, 0], end: [3, 9, 0], radius: 1 }),
    "separate",
    1,
    [1, 0, 0],
    [1, 3, 0],
  ],
])("%s", (_name, a, b, relation, distance, normal, pointA) => {
  const pointB = pointA.map((x, i) => x + distance * normal[i]);
  const [forth, back] = [contact(a, b), contact(b, a)];
  expect([forth.relation, back.relation]).toEqual([relation, relation]);
  expectNear([forth.distance, forth.normal, forth.pointA, forth.pointB], [distance, normal, pointA, pointB]);
  expectNear(
    [back.distance, back.normal, back.pointB, back.pointA],
    [distance, normal.map((x) => -x), pointA, pointB],
  );
});

test("crossing segments only touch, since any step off their plane parts them", () => {
  const { relation, distance, normal } = contact(seg([-1, 0, 0], [1, 0, 0]), seg([0, -1, 0], [0, 1, 0]));
  expect([relation, distance, normal.map(Math.abs)]).toEqual(["touching", 0, [0, 0, 1]]);
});

test("no move parts crossing planes", () => {
  const found = contact(level(2), plane({ normal: [1, 0, 0], distance: 3 }));
  expect(found).toMatchObject({
    relation: "overlapping",
    distance: -Infinity,
    pointA: [3, 2, 0],
    pointB: [3, 2, 0],
  });
});

test("concentric spheres still get a unit normal", () => {
  const { distance, normal } = contact(ball([1, 1, 1], 1), ball([1, 1, 1], 2));
  expect([distance, Math.hypot(...normal)]).toEqual([-3, 1]);
});

test("shapes typed as touching touch, at a distance of exactly 0", () => {
  expect(contact(dotAt([0.1 + 0.2, 0, 0]), ball([0, 0, 0], 0.3))).toMatchObject({
    relation: "touching",
    distance: 0,
  });
});

test("directions within 1e-14 rad are parallel, and beyond 1e-9 rad they meet far off", () => {
  for (const { angle, meet } of [
    { angle: 1e-14, meet: false },
    { angle: 2e-9, meet: true },
  ]) {
    expectVerdict(aim([0, 1, 0], [1, -angle, 0]), level(0), meet);
    expectVerdict(aim([0, 1, 0], [1, -angle, 0]), aim([0, 0, 0], [1, 0, 0]), meet);
    expectVerdict(plane({ normal: [angle, 1, 0], distance: 1 }), level(0), meet);
  }
});

test("shapes of no size at the origin all touch", () => {
  const origin = [0, 0, 0];
  const shapes = [
    dotAt(origin),
    seg(origin, origin),
    aim(origin, [1, 2, 3]),
    ball(origin, 0),
    aabb({ halfSize: origin }),
  ];
  for (const a of shapes)
    for (const b of [...shapes, level(0)]) expect(contact(a, b).relation).toBe("touching");
});
