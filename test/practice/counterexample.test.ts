import { expect, test } from "vitest";
import { importBundled } from "./importBundled.mjs";

const { findCounterexample, hull, intersects, obb } = await importBundled(
  "src/geometry/index.ts",
  "src/practice/search/findCounterexample.ts",
);

test("gives null for a right solution, and the same find every time for a wrong one", () => {
  expect(findCounterexample("obb", "capsule", intersects, { strict: true })).toBeNull();
  const [first, second] = [1, 2].map(() => findCounterexample("obb", "ray", () => true));
  expect(first).toEqual(second);
  expect(Object.keys(first)).toEqual(["a", "b", "expected", "got"]);
});

test("shows an everyday mistake on an everyday scene, even when strict", () => {
  const { a, b } = findCounterexample("sphere", "sphere", () => false, { strict: true });
  expect([a.radius, b.radius]).toEqual([1, 1]);
  expect(a.center).not.toEqual(b.center);
});

test("is not misled by a solution that changes its arguments", () => {
  const wrecking = (solve) => (a, b) => {
    const answer = solve(a, b);
    for (const vector of [a.center, a.halfSize, b.center, b.quaternion, ...b.axes]) vector.fill(7);
    return answer;
  };
  expect(findCounterexample("aabb", "obb", wrecking(intersects))).toBeNull();
  const always = () => true;
  expect(findCounterexample("aabb", "obb", wrecking(always))).toEqual(
    findCounterexample("aabb", "obb", always),
  );
});

test("names the scene on which a solution throws or returns no boolean", () => {
  const cause = new RangeError("oops");
  const throwing = () => {
    throw cause;
  };
  expect(() => findCounterexample("point", "ray", throwing)).toThrow(
    expect.objectContaining({
      cause,
      message: expect.stringMatching(/threw RangeError: oops, for a = .*"point"/),
    }),
  );
  for (const [shown, answer] of Object.entries({ undefined, 1: 1, "a promise": Promise.resolve(true) }))
    expect(() => findCounterexample("point", "ray", () => answer)).toThrow(
      `a boolean, but returned ${shown} for a =`,
    );
});

test("refuses bad arguments", () => {
  expect(() => findCounterexample("box", "ray", intersects)).toThrow(
    /kindA must be one of point, .* but is "box"/,
  );
  expect(() => findCounterexample("ray", "ray", "code")).toThrow("solve must be a function");
  for (const options of [true, null, { strict: "yes" }, { stict: true }])
    expect(() => findCounterexample("ray", "ray", intersects, options)).toThrow(
      "options must be { strict, query }",
    );
});

test.each([
  ["its turn ignored", (h) => hull({ points: h.points, position: h.position })],
  ["its first four points alone", (h) => hull({ ...h, points: h.points.slice(0, 4) })],
  ["a cube for its points", (h) => obb({ center: h.position, halfSize: [1, 1, 1] })],
])("a hull taken with %s is caught, on a small round scene", (_, mistake) => {
  const solve = (a, b) => intersects(a, mistake(b));
  const { a, b, expected } = findCounterexample("sphere", "hull", solve)!;
  expect([intersects(a, b), solve(a, b)]).toEqual([expected, !expected]);
  expect(b.points.length).toBeLessThanOrEqual(6);
  expect(b.points.flat().every((part) => Math.abs(part) <= 10 && Number(part.toFixed(1)) === part)).toBe(
    true,
  );
});
