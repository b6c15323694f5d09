// A bundler keeps only what an export needs. Each must still be right for a hull or a mesh that comes from JSON.
import { expect, test } from "vitest";
import * as explaining from "../../src/explain/index.ts";
import * as geometry from "../../src/geometry/index.ts";
import { bundle } from "./bundle.mjs";

const points = [
  [0, 0, 0],
  [2, 0, 0],
  [0, 2, 0],
  [0, 0, 2],
];
const stored = (value) => JSON.parse(JSON.stringify(value));
const hull = stored(geometry.hull({ points }));
const mesh = stored(geometry.triangleMesh({ vertices: points.slice(1) }));
const box = geometry.obb({ center: [1, 1, 0.5], halfSize: [0.5, 0.5, 0.5], rotation: [0.1, 0.2, 0.3] });
const ray = geometry.ray({ origin: [3, 3, 3], direction: [-1, -1, -1] });
const both = (call) => (query) => [hull, mesh].map((shape) => call(query, shape));

const CALLS = {
  closestPoint: both((query, shape) => query(shape, [3, 3, 3])),
  contact: both((query, shape) => query(box, shape)),
  interval: both((query, shape) => query(shape, [1, 2, 3])),
  intersects: both((query, shape) => query(box, shape)),
  overlapOnAxis: both((query, shape) => query(box, shape, [1, 2, 3])),
  pairTest: both((query, shape) => query("obb", shape.kind)(box, shape)),
  raycast: both((query, shape) => query(ray, shape)),
  support: both((query, shape) => query(shape, [1, 2, 3])),
  sweep: both((query, shape) => query({ ...box, center: [4, 4, 4] }, shape, [-4, -4, -4])),
  manifold: (query) => query(box, hull),
  hull: (make) => make({ points }),
  triangleMesh: (make) => make({ vertices: points.slice(1) }),
};

async function alone(name, entry) {
  const [{ code }] = await bundle(`export { ${name} } from "${entry}";`);
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`))[name];
}

test.each(Object.entries(CALLS))("%s works when it is bundled alone", async (name, call) => {
  const whole = { ...geometry }[name];
  expect(stored(call(await alone(name, "tangency/geometry")))).toEqual(stored(call(whole)));
});

test("explain works when it is bundled alone", async () => {
  const explain = await alone("explain", "tangency/explain");
  expect(stored(explain(box, hull))).toEqual(stored(explaining.explain(box, hull)));
});
