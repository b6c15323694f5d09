import { expect, test } from "vitest";
import { aabb, capsule, hull, ShapeError, sphere, support, sweep } from "../../src/geometry/index.ts";
import { CUBE_POINTS } from "./clouds.ts";
import { aim, cube, dotAt, expectNear, level, seg, tri } from "./support.ts";

const ball = sphere({ center: [-6, 0, 0], radius: 1 });
const crate = aabb({ center: [-6, 1, 0], halfSize: [1, 1, 1] });
const east = [1, 0, 0];

test.each([
  ["a ball meets a box", ball, cube, 0.5, [-1, 0, 0], east],
  [
    "a ball meets a ball off centre",
    ball,
    sphere({ center: [2, 3, 0], radius: 4 }),
    0.5,
    [-1.2, 0.6, 0],
    [0.8, 0.6, 0],
  ],
  [
    "a box meets a hull amid the faces that touch",
    crate,
    hull({ points: CUBE_POINTS }),
    0.5,
    [-1, 0.5, 0],
    east,
  ],
  [
    "a box slides along a box that it reaches",
    aabb({ ...crate, center: [-6, 2, 0] }),
    cube,
    0.5,
    [-1, 1, 0],
    null,
  ],
  ["a ball meets a ray", ball, aim([1, -1e3, 0], [0, 1, 0]), 0.75, [1, 0, 0], east],
  ["a point meets a segment end on", dotAt([-6, 0, 0]), seg([0, 0, 0], [1, 0, 0]), 0.75, [0, 0, 0], east],
  ["a ball touches just as the move ends", ball, dotAt([3, 0, 0]), 1, [3, 0, 0], east],
])("%s", (_name, a, b, time, point, normal) => {
  const hit = sweep(a, b, [8, 0, 0]);
  expectNear([hit.time, hit.point, hit.normal], [time, point, normal ?? hit.normal], 11);
});

test("a ball lands on a plane from either side, and misses it going level or away", () => {
  expect(sweep(ball, level(-3), { x: 4, y: -4, z: 0 })).toEqual({
    time: 0.5,
    point: [-4, -3, 0],
    normal: [0, -1, 0],
  });
  expect(sweep(ball, level(3), [0, 8, 0]).time).toBe(0.25);
  expect([sweep(ball, level(3), [9, 0, 0]), sweep(ball, level(3), [0, -9, 0])]).toEqual([null, null]);
});

test("a bullet does not pass through a thin wall, and a short or empty move misses", () => {
  const wall = tri([0, -1, -1], [0, 1, -1], [0, 0, 1]);
  expectNear(sweep(sphere({ center: [-1e4, 0, 0], radius: 1e-3 }), wall, [2e4, 0, 0]).time, 0.49999995);
  expect([sweep(ball, wall, [4.999, 0, 0]), sweep(ball, wall, [0, 0, 0])]).toEqual([null, null]);
});

test.each([[[-1, 0, 0]], [[0, 9, 0]], [[0, 0, 0]]])(
  "shapes that start in overlap hit at time 0, moving by %j",
  (move) => {
    const pill = capsule({ start: [-1, 0, 0], end: [1, 0, 0], radius: 0.3 });
    expect(sweep(pill, tri([0, 0, 0], [1, 0, 0], [0, 0, -1]), move).time).toBe(0);
  },
);

test("a support point includes the radius, for a direction of any length", () => {
  expect(support(capsule({ start: [0, 0, 0], end: [0, 2, 0], radius: 5 }), [3e-200, 4e-200, 0])).toEqual([
    3, 6, 0,
  ]);
});

test.each([
  [() => sweep(level(0), cube, east), "sweep: a must be made by point()"],
  [() => sweep(ball, undefined, east), "sweep: b is missing"],
  [() => sweep(ball, cube, [1, NaN, 0]), "sweep: move must be three finite numbers"],
  [() => sweep(ball, cube, [1e16, 0, 0]), "sweep: move must be within ±1e15"],
  [() => support(aim(east, east), east), "support: shape must be made by point()"],
  [() => support(cube, [0, 0, 0]), "support: direction must not be zero"],
])("bad arguments are refused: %#", (query, message) => {
  expect(query).toThrow(ShapeError);
  expect(query).toThrow(message);
});
