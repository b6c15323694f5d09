import { describe, expect, test } from "vitest";
import { aabb, plane, point, ray, sphere } from "../../src/geometry/index.ts";
import { PairTracker } from "../../src/scene/pairs/PairTracker.ts";

const ball = (x, y = 0, z = 0) => sphere({ center: [x, y, z], radius: 1 });
const NOTHING = { entered: [], exited: [] };

function tracking(shapes) {
  const tracker = new PairTracker();
  for (const [id, shape] of Object.entries(shapes)) {
    tracker.watch(id);
    tracker.set(id, shape);
  }
  tracker.update();
  return tracker;
}

function testsIn(tracker, change) {
  const before = tracker.stats.tests;
  change();
  tracker.update();
  return tracker.stats.tests - before;
}

describe("events", () => {
  test("a pair enters once and exits once, the older shape first", () => {
    const tracker = tracking({ z: ball(0), a: ball(5) });
    tracker.set("a", ball(1));
    expect(tracker.update()).toMatchObject({ entered: [{ a: "z", b: "a" }], exited: [] });
    tracker.set("a", ball(1.5));
    expect(tracker.update()).toEqual(NOTHING);
    tracker.set("z", ball(-9));
    expect(tracker.update()).toMatchObject({ entered: [], exited: [{ a: "z", b: "a" }] });
  });

  test("deleting reports exits and forgets the shape", () => {
    const tracker = tracking({ a: ball(0), b: ball(1), c: ball(2) });
    tracker.delete("b");
    tracker.delete("never added");
    expect(tracker.update().exited).toEqual([
      { a: "a", b: "b" },
      { a: "b", b: "c" },
    ]);
    expect(tracker.partners("a")).toEqual(["c"]);
    expect(tracker.partners("b")).toEqual([]);
  });

  test("delete then set, as StrictMode does, changes nothing", () => {
    const tracker = tracking({ a: ball(0), b: ball(1) });
    const [pairs, tests] = [tracker.pairs(), tracker.stats.tests];
    tracker.delete("a");
    tracker.set("a", ball(0));
    expect(tracker.update()).toEqual(NOTHING);
    expect(tracker.pairs()).toBe(pairs);
    expect(tracker.stats.tests).toBe(tests);
  });

  test("pairs are listed only for a watched shape, but always counted", () => {
    const tracker = new PairTracker();
    for (const id of ["a", "b", "c"]) tracker.set(id, ball(0));
    expect(tracker.update()).toEqual(NOTHING);
    expect(tracker.count()).toBe(3);
    tracker.watch("c");
    tracker.delete("a");
    expect(tracker.update()).toMatchObject({ exited: [{ a: "a", b: "c" }] });
    tracker.watch("c", false);
    tracker.set("b", ball(9));
    expect(tracker.update()).toEqual(NOTHING);
    expect([tracker.count(), tracker.intersecting("c")]).toEqual([0, false]);
  });

  test("shapes of one body are not tested, until one leaves it", () => {
    const tracker = new PairTracker();
    tracker.watch("a");
    tracker.set("a", ball(0), "mesh");
    tracker.set("b", ball(1), "mesh");
    expect(tracker.update()).toEqual(NOTHING);
    expect(tracker.stats.tests).toBe(0);
    tracker.set("b", ball(1));
    expect(tracker.update().entered).toEqual([{ a: "a", b: "b" }]);
    tracker.set("b", ball(1), "mesh");
    expect(tracker.update().exited).toEqual([{ a: "a", b: "b" }]);
  });
});

describe("work", () => {
  const many = (count, shapeAt) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`s${i}`, shapeAt(i)]));

  test("a still scene runs no test, even when equal shapes are set again", () => {
    const tracker = tracking({ ...many(50, ball), floor: plane({ normal: [0, 1, 0], distance: 0 }) });
    expect(testsIn(tracker, () => {})).toBe(0);
    expect(testsIn(tracker, () => tracker.set("s7", ball(7)))).toBe(0);
  });

  test("moving one shape tests only its neighbours", () => {
    const floor = plane({ normal: [0, 1, 0], distance: 0 });
    const tracker = tracking({ ...many(1000, (i) => ball(1.5 * i)), floor });
    expect(testsIn(tracker, () => tracker.set("s500", ball(750.1)))).toBe(3);
  });

  test("each pair is tested once when all its shapes change", () => {
    const tracker = tracking({
      ...many(6, () => point({ position: [0, 0, 0] })),
      ray: ray({ origin: [0, 0, 0], direction: [1, 0, 0] }),
      floor: plane({ normal: [0, 1, 0], distance: 0 }),
      wall: plane({ normal: [1, 0, 0], distance: 0 }),
    });
    expect(tracker.stats.tests).toBe((9 * 8) / 2);
  });

  test.each([
    ["a row", (i) => ball(0, 0, 3 * i)],
    ["a flat layer", (i) => ball(3 * (i % 30), 0, 3 * Math.floor(i / 30))],
    ["a tiny row", (i) => sphere({ center: [3e-15 * i, 0, 0], radius: 1e-15 })],
    ["a huge row", (i) => sphere({ center: [3e11 * i, 0, 0], radius: 1e11 })],
  ])("%s of separate shapes inside one large box costs a test a shape", (_, shapeAt) => {
    const shapes = many(900, shapeAt);
    const size = 3000 * shapes.s0.radius;
    expect(tracking({ ...shapes, room: aabb({ halfSize: [size, size, size] }) }).stats.tests).toBe(900);
  });

  test("a plane or a ray is tested only against the shapes along it", () => {
    const tracker = tracking(many(900, (i) => ball(3 * (i % 30), 0, 3 * Math.floor(i / 30))));
    const beam = ray({ origin: [43.5, 0, 3], direction: [1, 0, 0] });
    expect(testsIn(tracker, () => tracker.set("probe", beam))).toBe(15);
    expect(testsIn(tracker, () => tracker.set("probe", plane({ normal: [1, 0, 0], distance: 6 })))).toBe(30);
  });
});
