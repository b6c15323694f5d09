import { expect, test } from "vitest";
import { readFigure } from "../../src/live/read.ts";
import { rewrite } from "../../src/live/rewrite.ts";

test.each([
  [
    "<Sphere center={[1.50 /* x */, 2*3,-1]} radius={1/2} />",
    { center: [1.5, 6, 0.25], radius: 0.5 },
    "<Sphere center={[1.50 /* x */, 2*3,0.25]} radius={1/2} />",
  ],
  [
    "<Point position={{ z: 3, x: 1, y: 2 }} />",
    { position: [1, 2, -4] },
    "<Point position={{ z: -4, x: 1, y: 2 }} />",
  ],
  [
    "<Point position={[Math.PI, 0, 0]} />",
    { position: [Math.PI + 0.5, 0, 0] },
    "<Point position={[3.642, 0, 0]} />",
  ],
  [
    "<Point position={[Math.PI * 1e-9, 0, 0]} />",
    { position: [Math.PI * 2e-9, 0, 0] },
    "<Point position={[6.28e-9, 0, 0]} />",
  ],
  ["<Point position={[0, 0, 0]} />", { position: [12.34567, 0, 0] }, "<Point position={[12.34567, 0, 0]} />"],
  [
    "<OBB halfSize={[1, 1, 1]} rotation={[Math.PI / 4, 0, 0]} />",
    { rotation: [0.7854, 0.2, 0] },
    "<OBB halfSize={[1, 1, 1]} rotation={[Math.PI / 4, 0.2, 0]} />",
  ],
  [
    "<AABB min={[0, 0, 0]} max={[1, 1, 1]} />",
    { min: [0, 0, 0], max: [2, 1, 1] },
    "<AABB min={[0, 0, 0]} max={[2, 1, 1]} />",
  ],
  [
    "<Hull points={[[0, 0, 0], [1, 0, 0], [0, 1, 0]]} />",
    {
      points: [
        [0, 0, 0],
        [1, 0, 5],
        [0, 1, 0],
      ],
      position: [0, 0, 0],
    },
    "<Hull points={[[0, 0, 0], [1, 0, 5], [0, 1, 0]]} />",
  ],
  [
    "<Sphere radius={1} draggable />",
    { center: [1, 0, 0], radius: 2 },
    "<Sphere radius={2} center={[1, 0, 0]} draggable />",
  ],
  [
    "<OBB\n  halfSize={[1, 1, 1]}\n  draggable\n/>",
    { center: [0, 0, 0], rotation: [0, 1, 0] },
    "<OBB\n  halfSize={[1, 1, 1]}\n  rotation={[0, 1, 0]}\n  draggable\n/>",
  ],
])("%s with %j", (before, fields, after) => {
  const code = `// Mine.\n<Figure>${before}</Figure>`;
  expect(readFigure(code, ({ children }) => rewrite(code, [[children[0], fields]]))).toBe(
    `// Mine.\n<Figure>${after}</Figure>`,
  );
});
