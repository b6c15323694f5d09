import { expect, test } from "vitest";
import { sphere } from "../../src/geometry/index.ts";
import { ShapeTree } from "../../src/geometry/tree/ShapeTree.ts";
import { seeded } from "./scenes.mjs";

const depthOf = (tree, node = tree.root) =>
  tree.isLeaf(node) ? 0 : 1 + Math.max(depthOf(tree, tree.left(node)), depthOf(tree, tree.right(node)));

function candidates(shapes) {
  const pairs: string[] = [];
  shapes.settle();
  shapes.takeChangedPairs((a, b) => pairs.push(`${Math.min(a, b)} ${Math.max(a, b)}`));
  return pairs.toSorted();
}

test.each([
  ["a row", (i) => sphere({ center: [3 * i, 0, 0], radius: 1 })],
  ["one place", () => sphere({ radius: 1 })],
  ["nested shells", (i) => sphere({ radius: 1 + i })],
  ["a row that spreads out", (i) => sphere({ center: [1.01 ** i, 0, 0], radius: 0 })],
])("shapes added one by one in %s keep the tree shallow, at a linear cost in rebuilds", (_, shapeAt) => {
  const shapes = new ShapeTree();
  let rebuilt = 0;
  for (let i = 0; i < 1500; i++) {
    const { tree } = shapes;
    shapes.place(i, shapeAt(i));
    shapes.settle();
    if (shapes.tree !== tree) rebuilt += i + 1;
  }
  expect(depthOf(shapes.tree)).toBeLessThan(60);
  expect(rebuilt).toBeLessThan(10 * 1500);
});

test("shapes that come and go are paired as by brute force, with no rebuild", () => {
  const random = seeded(5);
  const shapes = new ShapeTree();
  const centers = new Map();
  const place = (item) => {
    centers.set(item, [10 * random(), 10 * random(), 10 * random()]);
    shapes.place(item, sphere({ center: centers.get(item), radius: 1 }));
  };
  for (let item = 0; item < 400; item++) place(item);
  candidates(shapes);
  const { tree } = shapes;
  for (let round = 0; round < 100; round++) {
    const gone = Math.floor(random() * 400);
    shapes.remove(gone);
    centers.delete(gone);
    const item = 400 + round;
    place(item);
    const isNear = (center) => center.every((x, i) => Math.abs(x - centers.get(item)[i]) <= 2);
    const near = [...centers].filter(([other, center]) => other !== item && isNear(center));
    expect(candidates(shapes)).toEqual(near.map(([other]) => `${other} ${item}`).toSorted());
  }
  expect(shapes.tree).toBe(tree);
});
