// The queries that answer with numbers: right solutions pass, and wrong ones are found and named.
import { describe, expect, test } from "vitest";
import { listing } from "../../src/explain/index.ts";
import { PROGRAMS } from "../../src/explain/listings/javascript.generated.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { kindsOf, solutionOf, starterOf } from "../../src/practice/exercise/task.ts";
import { pasted } from "../explain/pasted.ts";
import { rounded, shapeInSingle } from "./expectRight.ts";
import { importBundled, inSinglePrecision } from "./importBundled.mjs";

const {
  closestPoint,
  contact,
  findCounterexample,
  intersects,
  raycast,
  sweep,
  exportCases,
  makeShape,
  cross,
  dot,
  scale,
} = await importBundled(
  "src/geometry/index.ts",
  "src/geometry/makeShape.ts",
  "src/vector.ts",
  "src/practice/exercise/exportCases.ts",
  "src/practice/search/findCounterexample.ts",
);

const find = (key, solve, strict = false) => {
  const [query, a, b] = key.split(" ");
  return findCounterexample(a, b, solve, { query, strict });
};

const LIBRARY = {
  intersects,
  raycast,
  sweep,
  closestPoint: (point, shape) => closestPoint(shape, point.position),
  penetration(a, b) {
    const { relation, distance, normal } = contact(a, b);
    return relation === "separate" ? null : { depth: -distance, normal };
  },
};

test.each(
  Object.keys(PROGRAMS.programs).filter((key) => key.split(" ")[0] in LIBRARY && key.split(" ").length === 3),
)("the listing of %s passes in 32-bit floats", (key) => {
  const [query, a, b] = key.split(" ");
  const solve = pasted(inSinglePrecision(listing(a, b, { query })), query);
  expect(
    find(key, (p, q, move) => solve(shapeInSingle(p), shapeInSingle(q), move && rounded(move))),
  ).toBeNull();
});

test.each([
  "raycast ray hull",
  "closestPoint point capsule",
  "penetration capsule triangle",
  "sweep aabb capsule",
])("the library passes the strict level of %s", (key) =>
  expect(find(key, LIBRARY[key.split(" ")[0]], true)).toBeNull(),
);

test.each(Object.entries(TASKS).filter(([, task]) => task.query))(
  "the starter of %s fails; the solution passes, at the strict level too unless it says why not",
  (_, task) => {
    const key = [task.query, ...kindsOf(task)].join(" ");
    const solve = pasted(solutionOf(task), task.query);
    expect(find(key, pasted(starterOf(task), task.query))).not.toBeNull();
    expect(find(key, solve, !task.strictGap)).toBeNull();
    if (task.strictGap) expect(find(key, solve, true)).not.toBeNull();
  },
);

describe("a wrong answer is found", () => {
  const changed = (change) => (right) => (a, b, move) => {
    const answer = right(a, b, move);
    return answer && { ...answer, ...change(answer, a, b) };
  };
  const misread = (change) => (right) => (a, b, move) =>
    right(a, makeShape(b.kind, { ...b, ...change(b) }), move);
  const reversed = changed(({ normal }) => ({ normal: scale(normal, -1) }));
  const exit = (ray, ball) => 2 * dot(ball.center, ray.direction) - 2 * dot(ray.origin, ray.direction);

  // prettier-ignore
  test.each([
    ["raycast ray aabb", "normal is reversed", reversed],
    ["penetration obb obb", "normal is reversed", reversed],
    ["sweep sphere plane", "normal is reversed", reversed],
    ["raycast ray sphere", "not a unit vector", changed(({ normal }, _, ball) => ({ normal: scale(normal, ball.radius) }))],
    ["raycast ray sphere", "the exit", changed(({ distance }, ray, ball) => distance > 0 && { distance: exit(ray, ball) - distance })],
    ["raycast ray plane", "squared distance", changed(({ distance }) => ({ distance: distance ** 2 }))],
    ["penetration sphere sphere", "wrong sign", changed(({ depth }) => ({ depth: -depth }))],
    ["raycast ray triangle", "wrong order", changed(({ barycentric: [u, v, w] }) => ({ barycentric: [v, w, u] }))],
    ["closestPoint point obb", "half the size", misread((box) => ({ halfSize: scale(box.halfSize, 0.5) }))],
    ["penetration sphere aabb", "twice the size", misread((box) => ({ halfSize: scale(box.halfSize, 2) }))],
    ["closestPoint point plane", "sign", misread((plane) => ({ distance: -plane.distance }))],
    ["intersects sphere plane", "sign", misread((plane) => ({ distance: -plane.distance }))],
  ])("and named: %s, %s", (key, name, spoil) => {
    const right = LIBRARY[key.split(" ")[0]];
    const { a, b, move, expected, got, mistake } = find(key, spoil(right));
    expect(mistake).toContain(name);
    expect(expected).not.toEqual(got);
    expect(JSON.stringify(spoil(right)(a, b, move))).toContain(JSON.stringify(got.normal ?? got));
  });

  test.each([
    ["raycast ray triangle", changed(() => ({ distance: -999 }))],
    ["raycast ray obb", changed(() => ({ distance: NaN }))],
    ["penetration sphere obb", changed(({ depth }, ball) => ({ depth: Math.min(depth, ball.radius) }))],
    ["sweep sphere sphere", changed(({ time }) => ({ time: time * 0.95 }))],
    [
      "sweep sphere aabb",
      (right) => (a, b, move) => right(a, b, scale(move, 2)) && (right(a, b, move) ?? { time: 1 }),
    ],
    [
      "closestPoint point triangle",
      (right) => (p, t) => right(p, makeShape("segment", { start: t.a, end: t.b })),
    ],
  ])("and given no false name: %s", (key, spoil) => {
    const found = find(key, spoil(LIBRARY[key.split(" ")[0]]));
    expect(found).toHaveProperty("got");
    expect(found.mistake).toBeUndefined();
  });
});

test("planes that are parallel only if their cross product is 0 are caught, in 64 and 32 bits", () => {
  const code = (epsilon) => `function intersects(a, b) {
    const [[x, y, z], [u, v, w]] = [a.normal, b.normal];
    const squared = (y * w - z * v) ** 2 + (z * u - x * w) ** 2 + (x * v - y * u) ** 2;
    return squared > ${epsilon} || Math.abs(a.distance - Math.sign(x * u + y * v + z * w) * b.distance) < 1e-4;
  }`;
  const inSingle = (text) => {
    const solve = pasted(inSinglePrecision(text));
    return (a, b) => solve(shapeInSingle(a), shapeInSingle(b));
  };
  for (const compile of [pasted, inSingle]) {
    const found = find("intersects plane plane", compile(code(0)));
    expect(found).toMatchObject({ expected: false, mistake: expect.stringContaining("epsilon") });
    expect(Math.hypot(...cross(found.a.normal, found.b.normal))).toBeLessThan(1e-12);
    expect(find("intersects plane plane", compile(code(1e-12)))).toBeNull();
  }
});

test.each([
  ["raycast sphere ray", () => null, "raycast takes a ray first, but is given sphere and ray."],
  ["closestPoint obb point", () => null, "closestPoint takes a point first"],
  ["penetration triangle plane", () => null, "penetration takes a shape with volume"],
  ["sweep plane sphere", () => null, "sweep takes a bounded shape first"],
  ["depth sphere sphere", () => null, "query must be one of intersects, raycast"],
  [
    "raycast ray plane",
    () => 3,
    "must return null or { distance, normal?, barycentric? }, but returned 3 for a =",
  ],
  [
    "penetration sphere sphere",
    () => ({ depth: 1, normal: [1, 0] }),
    "must return null or { depth, normal? }",
  ],
  ["closestPoint point plane", () => null, "must return [x, y, z], but returned null"],
])("%s is refused with the cause", (key, solve, message) => expect(() => find(key, solve)).toThrow(message));

test("exported cases of a sweep have its move and its answer", () => {
  const { version, query, cases } = JSON.parse(exportCases("sweep-spheres", TASKS["sweep-spheres"], false));
  expect([version, query]).toEqual([2, "sweep"]);
  expect(cases.filter(({ expected }) => expected?.normal).length).toBeGreaterThan(100);
  for (const { a, b, move, expected } of cases) expect(sweep(a, b, move)?.time).toBe(expected?.time);
});
