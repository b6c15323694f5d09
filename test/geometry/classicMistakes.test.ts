// Each test is a scene that one widely copied mistake gets wrong.
import { expect, test } from "vitest";
import { aabb, contact, obb, plane, raycast, separatingAxes, sphere } from "../../src/geometry/index.ts";
import {
  aim,
  cube,
  dotAt,
  edgeOnEdge,
  expectNear,
  expectVerdict,
  level,
  tri,
  unitTriangle,
} from "./support.ts";

const downAt = (x, y) => aim([x, y, 1], [0, 0, -1]);

test("the edge axes cross one box's edges with the other's, not with its own", () => {
  expect(
    separatingAxes(...edgeOnEdge)
      .slice(0, 6)
      .every(({ gap }) => gap < 0),
  ).toBe(true);
  expectVerdict(...edgeOnEdge, false);
});

test("the overlap check projects both boxes, not one of them twice", () => {
  expectVerdict(edgeOnEdge[0], obb({ ...edgeOnEdge[1], center: [0, 0, 2.5] }), false);
});

test("parallel edges give no axis, rather than a normalised zero", () => {
  const [near, far] = [1.5, 2.5].map((x) => obb({ center: [x, 0, 0], halfSize: [1, 1, 1] }));
  const skipped = separatingAxes(cube, near).filter(({ axis }) => axis === null);
  expect(skipped).toEqual(
    [0, 1, 2].map((i) => ({
      source: { a: i, b: i },
      axis: null,
      intervalA: null,
      intervalB: null,
      gap: null,
    })),
  );
  expectVerdict(cube, near, true);
  expectVerdict(cube, far, false);
});

test("touching counts for spheres and boxes alike", () => {
  const at = (center) => [sphere({ center, radius: 1 }), aabb({ ...cube, center }), obb({ ...cube, center })];
  for (const a of at([0, 0, 0])) for (const b of [...at([2, 0, 0]), level(1)]) expectVerdict(a, b, true);
});

test("coincident planes meet, and parallel ones do not, whatever rounding does to their normals", () => {
  const tilted = plane({ normal: [0.1, 0.2, 0.3], distance: 1 });
  const parallel = plane({ normal: [1, 2, 3], distance: 2 });
  expect(parallel.normal).not.toEqual(tilted.normal);
  expectVerdict(tilted, parallel, false);
  expectVerdict(tilted, plane({ normal: [-1, -2, -3], distance: -1 }), true);
});

test("a point on an edge's extension, or off the plane, is not in the triangle", () => {
  expectVerdict(dotAt([2, -1, 0]), unitTriangle, false);
  expectVerdict(dotAt([0.25, 0.25, 0.1]), unitTriangle, false);
  expectVerdict(dotAt([0.25, 0.25, 0]), unitTriangle, true);
});

test("a ray that meets the plane need not hit the triangle, and a hit has real weights", () => {
  expectVerdict(downAt(-3, 5), unitTriangle, false);
  expectNear(raycast(downAt(0.2, 0.3), unitTriangle).barycentric, [0.5, 0.2, 0.3]);
});

test("the sum of two weights is checked too, so a triangle is no parallelogram", () => {
  expectVerdict(downAt(0.75, 0.75), unitTriangle, false);
});

test("a plane is n · p = distance, not its mirror image", () => {
  expectVerdict(level(2), dotAt([0, 2, 0]), true);
  expect(contact(level(2), dotAt([0, -2, 0])).distance).toBe(4);
});

test("nothing behind a ray is hit", () => {
  const away = aim([0.25, 0.25, 3], [0, 0, 1]);
  for (const shape of [
    unitTriangle,
    plane({ normal: [0, 0, 1], distance: 0 }),
    sphere({ radius: 1 }),
    cube,
  ]) {
    expectVerdict(away, shape, false);
    expect(raycast(away, shape)).toBeNull();
  }
});

test.each([1e-4, 1e-9, 1e-15])("a triangle of size %d does not vanish", (size) => {
  const small = tri([0, 0, 0], [size, 0, 0], [0, size, 0]);
  expectNear(raycast(aim([size / 4, size / 4, size], [0, 0, -1]), small).barycentric, [0.5, 0.25, 0.25]);
  expectVerdict(aim([size, size, size], [0, 0, -1]), small, false);
});
