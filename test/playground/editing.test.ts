import { expect, test } from "vitest";
import { contact, intersects } from "../../src/geometry/index.ts";
import { CONVEX_KINDS } from "../../src/geometry/kinds.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { advance, historyOf } from "../../src/practice/playground/history.ts";
import { newShape } from "../../src/practice/playground/newShape.ts";
import { FIRST_SCENE, without } from "../../src/practice/playground/scene.ts";

const named = (description) => ({ description, shapes: [] });
const step = (type, name) => ({ type, change: () => named(name) });
const [undo, redo] = [{ type: "undo" }, { type: "redo" }];
const after = (...actions) => actions.reduce(advance, historyOf(named("start"))).present.scene.description;

test("undo and redo walk the edits, and stop at either end", () => {
  const edits = [step("edit", "one"), { type: "open", scene: named("two") }];
  expect(after(...edits, undo)).toBe("one");
  expect(after(...edits, undo, undo, undo)).toBe("start");
  expect(after(...edits, undo, undo, redo, redo, redo)).toBe("two");
  expect(after(...edits, undo, step("edit", "three"), redo)).toBe("three");
});

test("a whole drag is one step, and an edit that changes nothing is none", () => {
  expect(after(step("drag", "a"), step("drag", "b"), step("edit", "b"), undo)).toBe("start");
  expect(after(step("edit", "one"), undo, step("edit", "start"), redo)).toBe("one");
});

test("to remove a shape of the explained pair ends the explanation", () => {
  const scene = { ...FIRST_SCENE, explain: ["obb-1", "sphere-1"] };
  expect(without({ ...scene, step: 2 }, "sphere-1")).toMatchObject({ explain: undefined, step: undefined });
  expect(without(scene, "capsule-1").explain).toEqual(scene.explain);
});

const solid = ({ kind, fields }) => makeShape(kind, fields);

test("new shapes have names of their own, and room of their own", () => {
  const { shapes } = [...CONVEX_KINDS, ...CONVEX_KINDS].reduce(
    (scene, kind) => ({ shapes: [...scene.shapes, newShape(kind, scene)] }),
    { shapes: [] },
  );
  for (const name of ["id", "label"]) expect(new Set(shapes.map((shape) => shape[name])).size).toBe(20);
  const bounded = shapes.filter(({ kind }) => kind !== "plane" && kind !== "ray").map(solid);
  expect(bounded.filter((a) => bounded.some((b) => a !== b && intersects(a, b)))).toEqual([]);
});

test.each(CONVEX_KINDS)(
  "after a %s in an empty scene, each kind comes at its usual size, and clear of it",
  (kind) => {
    const first = newShape(kind, { shapes: [] });
    const second = newShape("sphere", { shapes: [first] });
    expect(second.fields.radius).toBe(0.7);
    if (kind !== "plane" && kind !== "ray") expect(intersects(solid(first), solid(second))).toBe(false);
    for (const next of CONVEX_KINDS) {
      const shapes = [first, newShape(next, { shapes: [first] })];
      expect(newShape("sphere", { shapes }).fields.radius, next).toBe(0.7);
    }
  },
);

test("a shape added among small ones in a large room is small, and outside the room", () => {
  const room = { id: "room", kind: "aabb", fields: { halfSize: [500, 500, 500] } };
  const added = newShape("sphere", { shapes: [room, newShape("sphere", { shapes: [] })] });
  expect([added.fields.radius, intersects(solid(added), solid(room))]).toEqual([0.7, false]);
});

test.each([1e-9, 1, 1e6, 1e14])(
  "a shape added to a scene of size %d is near it, and of a like size",
  (size) => {
    const first = { id: "a", kind: "sphere", fields: { center: [9 * size, 0, 0], radius: size } };
    const added = solid(newShape("sphere", { shapes: [first] }));
    expect(Math.abs(Math.log10(added.radius / size))).toBeLessThan(1.2);
    expect(contact(solid(first), added).distance).toBeLessThan(4 * size);
  },
);
