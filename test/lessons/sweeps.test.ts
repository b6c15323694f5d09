// The formulas that the chapter Moving shapes lists, against the library's general sweep.
import { expect, test } from "vitest";
import { aabb, contact, intersects, plane, sphere, sweep, triangle } from "../../src/geometry/index.ts";
import { slide, sweepBox } from "../../src/lessons/moving-shapes/swept-aabb/slide.ts";
import { toPlane, toPoint, toTriangle } from "../../src/lessons/moving-shapes/swept-sphere/times.ts";
import { Random } from "../../src/practice/search/random.ts";
import { dot, negate, sub } from "../../src/vector.ts";

const random = new Random(1);
const spot = (reach = 2) => [0, 1, 2].map(() => random.between(-reach, reach));
const anyBox = () => aabb({ center: spot(), halfSize: spot(1).map(Math.abs) });

test.each([
  [
    "plane",
    () => plane({ normal: spot(), distance: 0.5 }),
    (ball, { normal, distance }, move) =>
      toPlane(dot(normal, ball.center) - distance, ball.radius, normal, move),
  ],
  [
    "sphere",
    () => sphere({ center: spot(), radius: 0.8 }),
    (ball, rock, move) => toPoint(sub(ball.center, rock.center), ball.radius + rock.radius, move),
  ],
  [
    "triangle",
    () => triangle({ a: spot(), b: spot(), c: spot() }),
    (...cast) => Math.min(...Object.values(toTriangle(...cast))),
  ],
])("a sphere swept at a %s (seed 1)", (_, draw, timeOf) => {
  let hits = 0;
  for (let i = 0; i < 1000; i++) {
    const cast = [sphere({ center: spot(), radius: random.between(0.1, 1) }), draw(), spot(5)];
    const [hit, time] = [sweep(...cast), timeOf(...cast)];
    expect(time <= 1 ? time : null).toEqual(hit && expect.closeTo(hit.time, 6));
    if (hit?.time > 0) hits++;
  }
  expect(hits).toBeGreaterThan(50);
});

test("a swept box has the library's time and normal, and its slide ends in no wall (seed 1)", () => {
  let hits = 0;
  for (let i = 0; i < 2000; i++) {
    const [box, walls, move] = [anyBox(), [anyBox(), anyBox(), anyBox()], spot(5)];
    if (walls.some((wall) => intersects(box, wall))) continue;
    const [ours, hit] = [sweepBox(box, walls[0], move), sweep(box, walls[0], move)];
    const wanted = hit && [hit.time, ...negate(hit.normal)].map((x) => expect.closeTo(x, 6));
    expect(ours && [ours.time, ...ours.normal]).toEqual(wanted);
    if (hit) hits++;
    const center = slide(box, walls, move, 3, i % 2 ? 0.1 : 0).at(-1).to;
    for (const wall of walls) expect(contact(aabb({ ...box, center }), wall).distance).toBeGreaterThan(-1e-9);
  }
  expect(hits).toBeGreaterThan(50);
});
