import { CylinderGeometry, TorusKnotGeometry } from "three";
import { expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import { hull, intersects, point, ray, sphere, triangleMesh } from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { KINDS, randomFrom, shapeFrom } from "../oracle/randomShapes.ts";
import { pasted } from "./pasted.ts";

function knot(rings, sides, pose) {
  const { attributes, index } = new TorusKnotGeometry(1, 0.3, rings, sides);
  return triangleMesh({ vertices: attributes.position.array, indices: index.array, ...pose });
}

/** On a grid, shapes touch exactly and triangles collapse. */
function sceneOf(kind, { between, pick }, scale, onGrid) {
  const coordinate = () => scale * (onGrid ? pick([-2, -1, 0, 1, 2]) : between(-2, 2));
  const size = () => scale * (onGrid ? pick([0, 1]) : between(0.1, 1));
  const cloud = (count) => {
    const center = [coordinate(), coordinate(), coordinate()];
    return Array.from({ length: count }, () => center.map((x) => x + size()));
  };
  const pose = () => ({
    position: [size(), size(), size()],
    rotation: onGrid ? [0, 0, 0] : [between(0, 6), 1, 2],
  });
  const mesh = () => triangleMesh({ vertices: Array.from({ length: 20 }, () => cloud(3)).flat(), ...pose() });
  if (kind === "triangleMesh") return [mesh(), mesh()];
  return [
    kind === "hull"
      ? hull({ points: cloud(6), ...pose() })
      : makeShape(kind, shapeFrom(kind, coordinate, size)),
    mesh(),
  ];
}

test.each([...KINDS, "hull", "triangleMesh"])(
  "a mesh and a %s: steps and listing agree with intersects",
  (kind) => {
    const random = randomFrom(5);
    const sample = sceneOf(kind, random, 1, false);
    const [direct, reversed] = [sample, sample.toReversed()].map((pair) => pasted(explain(...pair).code));
    const seen = new Set();
    for (let i = 0; i < 240; i++) {
      const [a, b] = sceneOf(kind, random, 2 ** [-30, 0, 30][i % 3], i % 2 === 0);
      const [truth, note] = [intersects(a, b), `scene ${i}`];
      seen.add(truth);
      // The listing is for shapes of about size 1 that have not collapsed.
      if (i % 6 === 1) expect([direct(a, b), reversed(b, a)], note).toEqual([truth, truth]);
      if (i % 23 > 0) continue;

      const { intersects: verdict, steps, code, helpersFrom } = explain(b, a);
      expect(verdict, note).toBe(truth);
      expect(steps.at(-1).sentence, note).toMatch(truth ? / meet\./ : / are apart\./);
      expect(new Set(steps.map(({ id }) => id)).size).toBe(steps.length);
      for (const { lines, marks } of steps) {
        expect(lines.some((n) => n < helpersFrom && /^\s+\w/.test(code.split("\n")[n - 1]))).toBe(true);
        expect(JSON.stringify(marks)).toMatch(/^\[\{(?!.*null)/);
      }
      const korean = explain(a, b, { messages: ko }).steps.map(({ sentence }) => sentence);
      expect(korean.join()).not.toMatch(/[a-z]{3}|\{\w+\}|\([가를는와으이]\)/);
    }
    expect(seen).toContain(true);
    // An endless plane seldom misses a cloud of triangles.
    if (kind !== "plane") expect(seen).toContain(false);
  },
);

test("the steps and their marks are few at any size", () => {
  const large = knot(500, 50);
  const others = [
    ray({ origin: [1.5, 0, 5], direction: [0, 0, -1] }),
    sphere({ center: [1.5, 0, 0], radius: 0.4 }),
    triangleMesh({ ...large, position: [0.5, 0, 0] }),
  ];
  for (const other of others) {
    const { steps, intersects } = explain(other, large);
    expect(intersects).toBe(true);
    expect(steps.length).toBeLessThanOrEqual(11);
    expect(Math.max(...steps.map(({ marks }) => marks.length))).toBeLessThan(300);
  }
});

test("no box hides a vertex of a turned mesh, or lets in a point just clear of it", () => {
  const mesh = knot(32, 6, { position: [300, -200, 100], rotation: [0.3, 1.1, 2] });
  const listed = pasted(explain(point({ position: [0, 0, 0] }), mesh).code);
  for (let at = 0; at < mesh.vertices.length; at += 3) {
    const position = mesh.position.map((x, k) =>
      mesh.axes.reduce((sum, axis, i) => sum + axis[k] * mesh.vertices[at + i], x),
    );
    const off = point({ position: position.map((x) => x + 1e-2) });
    expect([listed(point({ position }), mesh), listed(off, mesh)]).toEqual([true, intersects(off, mesh)]);
  }
});

test("a flat figure's mesh must lie in its plane", () => {
  const flat = triangleMesh({ vertices: [0, 0, 0, 2, 0, 0, 0, 2, 0] });
  const disc = sphere({ center: [1, 1, 0], radius: 0.1 });
  expect(explain(disc, flat, { plane: "xy" }).intersects).toBe(true);
  expect(() => explain(disc, knot(8, 3), { plane: "xy" })).toThrow("must lie in that plane");
});

test.each([
  [0, false],
  [0.2, true],
])("a descent that the boxes do not shorten stops early, with the right answer: %d aside", (x, meet) => {
  const pipe = (radius, position) => {
    const { attributes, index } = new CylinderGeometry(radius, radius, 10, 128, 1, true)
      .rotateX(0.8)
      .rotateY(0.8);
    return triangleMesh({ vertices: attributes.position.array, indices: index.array, position });
  };
  const { intersects: answer, steps } = explain(pipe(0.9, [x, 0, 0]), pipe(1));
  expect(answer).toBe(meet);
  if (!meet) expect(steps.at(-1).sentence).toMatch(/steps stop early.*are apart/);
});
