import { expect, test } from "vitest";
import { aabb, capsule, hull, intersects, obb, plane, raycast, sphere } from "../../src/geometry/index.ts";
import { randomFrom, scaled, step, turned } from "../oracle/randomShapes.ts";
import { CUBE_POINTS } from "./clouds.ts";
import { aim, cube, dotAt, expectNear, level, seg, tri, unitTriangle } from "./support.ts";

const east = aim([-5, 0, 0], [1, 0, 0]);
const back = [-1, 0, 0];
const block = hull({ points: CUBE_POINTS });
const pill = capsule({ start: [0, 0, 3], end: [0, 9, 3], radius: 5 });

test.each([
  ["a sphere", east, sphere({ center: [0, 3, 0], radius: 5 }), 1, [-0.8, -0.6, 0]],
  ["a sphere it only grazes", east, sphere({ center: [0, 1, 0], radius: 1 }), 5, [0, -1, 0]],
  [
    "a small, far sphere",
    aim([-1e6, 0, 0], [1, 0, 0]),
    sphere({ center: [0, 3 / 1024, 0], radius: 5 / 1024 }),
    1e6 - 4 / 1024,
    [-0.8, -0.6, 0],
  ],
  ["a capsule's side", aim([-5, 4, 0], [1, 0, 0]), pill, 1, [-0.8, 0, -0.6]],
  ["a capsule's end", aim([0, 20, 3], [0, -1, 0]), pill, 6, [0, 1, 0]],
  ["a box", aim([0, 4, -3], [0, -1, 1]), cube, 3 * Math.SQRT2, [0, 1, 0]],
  [
    "a turned box",
    east,
    obb({ halfSize: [1, 9, 9], rotation: [0, 0, Math.PI / 3] }),
    3,
    [-0.5, -Math.sqrt(0.75), 0],
  ],
  ["a plane from above", aim([0, 3, 0], [4, -3, 0]), level(0), 5, [0, 1, 0]],
  ["a plane from below", aim([0, -3, 0], [4, 3, 0]), level(0), 5, [0, -1, 0]],
  ["a triangle from behind", aim([0.25, 0.25, -2], [0, 0, 1]), unitTriangle, 2, [0, 0, -1]],
  ["a triangle edge-on", aim([-5, 0.5, 0], [1, 0, 0]), unitTriangle, 5, back],
  ["a flat box edge-on", aim([-4, 0, -4], [3, 0, 4]), aabb({ halfSize: [1, 0, 1] }), 5, [-0.6, 0, -0.8]],
  ["a point", east, dotAt([2, 0, 0]), 7, back],
  ["a segment across it", east, seg([0, -1, 0], [2, 1, 0]), 6, back],
  ["a segment along it", east, seg([3, 0, 0], [1, 0, 0]), 6, back],
  ["a ray across it", east, aim([1, 4, 0], [0, -1, 0]), 6, back],
  ["a ray that it follows", east, aim([1, 0, 0], [1, 0, 0]), 6, back],
  ["a ray that comes at it", east, aim([1, 0, 0], back), 0, back],
  ["a plane that it lies in", east, level(0), 0, back],
  ["a box from inside", aim([0.5, 0, 0], [1, 0, 0]), cube, 0, back],
  ["a hull", aim([0, 4, -3], [0, -1, 1]), block, 3 * Math.SQRT2, [0, 1, 0]],
  [
    "a flat hull edge-on",
    aim([-4, 0, -4], [3, 0, 4]),
    hull({ points: CUBE_POINTS.map((p) => p.with(1, 0)) }),
    5,
    [-0.6, 0, -0.8],
  ],
  ["a box that it starts on", aim([0, 1, 0], [4, -3, 0]), cube, 0, [0, 1, 0]],
  ["a box that it leaves", aim([0, 1, 0], [4, 3, 0]), cube, 0, [-0.8, -0.6, 0]],
  ["a box that it starts on and runs along", aim([0, 1, 0], [1, 0, 0]), cube, 0, back],
  ["a hull that it starts on", aim([0, 1, 0], [4, -3, 0]), block, 0, [0, 1, 0]],
  ["a sphere that it starts on", aim([-3, 4, 0], [1, 0, 0]), sphere({ radius: 5 }), 0, [-0.6, 0.8, 0]],
  ["a capsule that it starts on", aim([-4, 4, 0], [1, 0, 0]), pill, 0, [-0.8, 0, -0.6]],
  ["a plane that it starts on", aim([0, 0, 0], [4, 3, 0]), level(0), 0, [0, -1, 0]],
  ["a triangle that it starts on", aim([0.25, 0.25, 0], [4, 0, -3]), unitTriangle, 0, [0, 0, 1]],
])("a ray hits %s", (_name, ray, shape, distance, normal) => {
  const hit = raycast(ray, shape);
  expectNear(
    [hit.distance, hit.point, hit.normal],
    [distance, step(ray.origin, ray.direction, distance), normal],
  );
});

test.each([1e-20, 1e-155, 1e-162, 1e-170, 1e-300, 5e-324])(
  "a ray that is off an axis by %d hits as if it were not",
  (off) => {
    const [start, end] = [
      [0, 0, 0],
      [1, 0, 0],
    ];
    const shapes = [
      seg(start, end),
      capsule({ start: [0.5, 0, 0], end, radius: 0.5 }),
      tri(start, end, [0, 1, 0]),
      aabb({ min: start, max: [1, 0, 1] }),
      hull({ points: [start, end] }),
      aim(start, end),
    ];
    for (const shape of shapes)
      for (const direction of [
        [1, off, 0],
        [1, -off, off],
      ])
        expectNear(raycast(aim([-1, 0, 0], direction), shape).distance, 1);
  },
);

test("a shallow hit is on the face that the ray comes down on", () => {
  const hit = raycast(aim([-1, 1.00015e-8, 0], [1, -1e-8, 0]), aabb({ min: [0, -1, -1], max: [1, 0, 1] }));
  expectNear([hit.distance, hit.point, hit.normal], [1.00015, [0.00015, 0, 0], [0, 1, 0]], 7);
});

test("a hit from far away meets the shape by the library's own test", () => {
  const random = randomFrom(1);
  const shapes = [
    cube,
    block,
    unitTriangle,
    sphere({ radius: 1 }),
    dotAt([0, 0, 0]),
    seg(back, [1, 0, 0]),
    plane({ normal: [1, 1, 1], distance: 0 }),
  ];
  for (let round = 0; round < 50; round++) {
    const origin = round % 5 ? random.vector(1e7) : [round + 1, round + 1, round + 1];
    const ray = aim(
      origin,
      origin.map((x) => -x),
    );
    for (const shape of shapes) expect(intersects(dotAt(raycast(ray, shape).point), shape)).toBe(true);
  }
});

test("only a hit on a triangle has weights, also on a collinear one", () => {
  expect(raycast(aim([0.25, 0.5, 1], [0, 0, -1]), unitTriangle).barycentric).toEqual([0.25, 0.25, 0.5]);
  expect(raycast(east, tri([0, 1, 0], [0, -1, 0], [0, 3, 0])).barycentric).toEqual([0, 0.75, 0.25]);
  expect(raycast(east, cube)).not.toHaveProperty("barycentric");
});

/** A bumpy closed surface about the origin: an octahedron with each face split into 16. */
function closedMesh(random) {
  const bumps = new Map();
  const vertex = (p) =>
    bumps.get(`${p}`) ?? bumps.set(`${p}`, step([0, 0, 0], p, random.between(0.7, 1.3))).get(`${p}`);
  function split([a, b, c]) {
    const [ab, bc, ca] = [
      [a, b],
      [b, c],
      [c, a],
    ].map(([p, q]) => p.map((x, i) => (x + q[i]) / 2));
    return [
      [a, ab, ca],
      [ab, b, bc],
      [ca, bc, c],
      [ab, bc, ca],
    ];
  }
  const signs = [1, -1];
  const faces = signs.flatMap((x) =>
    signs.flatMap((y) =>
      signs.map((z) => [
        [x, 0, 0],
        [0, y, 0],
        [0, 0, z],
      ]),
    ),
  );
  return faces
    .flatMap(split)
    .flatMap(split)
    .map((face) => tri(...face.map(vertex)));
}

test.each([1e-12, 1, 1e12])(
  "no ray leaks through a corner or an edge of a closed mesh of size %d",
  (size) => {
    const random = randomFrom(7);
    const axis = random.vector();
    const mesh = closedMesh(random).map((face) => scaled(turned(face, axis, 0.5), size));
    for (let i = 0; i < 1500; i++) {
      const { a, b } = random.pick(mesh);
      const target = step(a, step(b, a, -1), random.pick([0, 0.5, random.between(0, 1)]));
      const origin = random.vector(0.1 * size);
      const ray = aim(origin, step(target, origin, -1));
      // Both faces on the edge, or all around the corner, are hit: not merely one of them.
      expect(mesh.filter((face) => raycast(ray, face)).length, `ray ${i}`).toBeGreaterThanOrEqual(2);
    }
  },
);
