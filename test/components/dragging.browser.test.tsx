import { OrbitControls } from "@react-three/drei";
import { Canvas } from "@react-three/fiber";
import { describe, expect, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import {
  AABB,
  Capsule,
  Figure,
  IntersectionProvider,
  OBB,
  Plane,
  Point,
  Ray,
  Segment,
  Sphere,
  Triangle,
} from "../../src/index.ts";
import { drag, drawn, frames, handle, middleOf, mount, readout } from "../support/browser.tsx";

const FRONT = { position: [0, 0, 12], target: [0, 0, 0] };

const dragBy = (from, dx, dy) => drag(from, [from[0] + dx, from[1] + dy]);

async function press(button, keys) {
  button.focus();
  await userEvent.keyboard(keys);
}

const twoBalls = (props) => (
  <Figure camera={FRONT}>
    <Sphere id="a" radius={1} />
    <Sphere id="b" center={[3, 0, 0]} radius={1} draggable {...props} />
  </Figure>
);

test("a drag on a shape's body flips the verdict, and Reset flips it back", async () => {
  const [onChange, onChangeEnd] = [vi.fn(), vi.fn()];
  const { container } = mount(twoBalls({ onChange, onChangeEnd }));
  const [x, y] = middleOf(await handle(container, "b"));
  expect(readout(container)).toMatch(/Separate.*1 apart/);
  await dragBy([x, y - 30], -110, 0);
  await expect.poll(() => readout(container)).toContain("Overlapping");
  expect(onChange.mock.calls.length).toBeGreaterThan(1);
  expect(onChangeEnd.mock.calls).toEqual([onChange.mock.calls.at(-1)]);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect.poll(() => readout(container)).toMatch(/Separate.*1 apart/);
});

describe("each handle, by pointer and by key, changes its own fields and no others", () => {
  const ends = { start: [-1, 0, 0], end: [1, 1, 0] };
  const corners = { a: [-1, 0, 0], b: [1, 0, 0], c: [0, 1.5, 0] };
  const box = { center: [0, 0, 0], halfSize: [1, 1, 1] };
  const [aim, tilt] = [
    { origin: [0, 0, 0], direction: [0, 2, 0] },
    { normal: [0, 1, 0], distance: 0 },
  ];
  test.each([
    ["point", "move", Point, { position: [0, 0, 0] }, ["position"]],
    ["segment", "move", Segment, ends, ["start", "end"]],
    ["segment", "end", Segment, ends, ["end"]],
    ["ray", "move", Ray, aim, ["origin"]],
    ["ray", "aim", Ray, aim, ["direction"]],
    ["plane", "move", Plane, tilt, ["distance"]],
    ["plane", "turn", Plane, tilt, ["normal"]],
    ["triangle", "move", Triangle, corners, ["a", "b", "c"]],
    ["triangle", "c", Triangle, corners, ["c"]],
    ["sphere", "radius", Sphere, { center: [0, 0, 0], radius: 1 }, ["radius"]],
    ["capsule", "start", Capsule, { ...ends, radius: 0.5 }, ["start"]],
    ["capsule", "radius", Capsule, { ...ends, radius: 0.5 }, ["radius"]],
    ["aabb", "size-x", AABB, box, ["halfSize"]],
    ["aabb by corners", "move", AABB, { min: [-1, -1, -1], max: [1, 1, 1] }, ["min", "max"]],
    ["obb", "move", OBB, { ...box, rotation: [0.1, 0.2, 0.3] }, ["center"]],
    ["obb", "turn", OBB, { ...box, rotation: [0.1, 0.2, 0.3] }, ["rotation"]],
    ["obb by quaternion", "turn", OBB, { ...box, quaternion: [0, 0, 0, 1] }, ["quaternion"]],
  ])("%s: %s", async (_, name, Shape, fields, expected) => {
    const onChangeEnd = vi.fn();
    const { container } = mount(
      <Figure camera={FRONT} grid={false}>
        <Shape id="it" {...fields} draggable controlled onChangeEnd={onChangeEnd} />
      </Figure>,
    );
    const button = await handle(container, "it", name);
    await dragBy(middleOf(button), 40, 10);
    await press(button, "{ArrowRight}");
    expect(onChangeEnd).toHaveBeenCalledTimes(2);
    for (const [next] of onChangeEnd.mock.calls) {
      expect(Object.keys(next)).toEqual(Object.keys(fields));
      expect(Object.keys(next).filter((key) => String(next[key]) !== String(fields[key]))).toEqual(expected);
    }
  });
});

test("a controlled shape shows only its props", async () => {
  const onChange = vi.fn();
  const { container } = mount(twoBalls({ controlled: true, onChange }));
  await press(await handle(container, "b"), "{ArrowLeft}");
  expect(onChange.mock.calls).toEqual([[{ center: [2.9, 0, 0], radius: 1 }]]);
  await frames();
  expect(readout(container)).toContain("1 apart");
});

test("an uncontrolled shape keeps edits, and a changed prop overrides just its own field", async () => {
  const { container, render } = mount(twoBalls());
  await press(await handle(container, "b"), "{Shift>}{ArrowLeft}{/Shift}");
  await expect.poll(() => readout(container)).toContain("0.5 apart");
  render(twoBalls({ radius: 0.8 }));
  await expect.poll(() => readout(container)).toContain("0.7 apart");
  render(twoBalls({ radius: 0.8, center: [4, 0, 0] }));
  await expect.poll(() => readout(container)).toContain("2.2 apart");
});

test("constrain limits a drag", async () => {
  const { container } = mount(
    twoBalls({ constrain: ({ center, radius }) => ({ radius, center: [Math.max(2, center[0]), 0, 0] }) }),
  );
  await dragBy(middleOf(await handle(container, "b")), -160, 40);
  await expect.poll(() => readout(container)).toContain("Touching");
});

test("edits are in the parent's space, and the handle stays under the pointer", async () => {
  const onChangeEnd = vi.fn();
  const { container } = mount(
    <Figure camera={FRONT}>
      <group rotation={[0, 0, Math.PI / 2]} scale={2}>
        <Sphere id="it" radius={0.5} draggable onChangeEnd={onChangeEnd} />
      </group>
    </Figure>,
  );
  const button = await handle(container, "it");
  const from = middleOf(button);
  await dragBy(from, 0, -62);
  expect(onChangeEnd.mock.calls[0][0].center).toEqual([expect.closeTo(0.5, 1), 0, 0]);
  await expect.poll(() => Math.abs(middleOf(button)[1] - (from[1] - 62))).toBeLessThan(2);
});

test("typed numbers are exact, and a bad one stays in its field with the reason", async () => {
  const { container } = mount(twoBalls());
  await drawn(container);
  await page.getByRole("button", { name: "Edit numbers" }).click();
  await page.getByLabelText("b center x").fill("−2");
  await userEvent.keyboard("{Enter}");
  await expect.poll(() => readout(container)).toContain("Touching");
  for (const [text, reason] of [
    ["-1", /must not be negative/],
    ["1,5", /use a point/],
  ]) {
    await page.getByLabelText("b radius").fill(text);
    await userEvent.keyboard("{Enter}");
    await expect.element(page.getByRole("alert")).toHaveTextContent(reason);
    await expect.element(page.getByLabelText("b radius")).toHaveValue(text);
  }
  expect(readout(container)).toContain("Touching");
});

test("in a user's own canvas, dragging a shape does not turn their camera", async () => {
  const [onChange, onOrbit] = [vi.fn(), vi.fn()];
  const { container } = mount(
    <Canvas style={{ height: 300 }}>
      <OrbitControls onStart={onOrbit} />
      <IntersectionProvider>
        <Sphere id="it" radius={1.5} draggable onChange={onChange} />
      </IntersectionProvider>
    </Canvas>,
  );
  const [x, y] = middleOf(await handle(container, "it"));
  await dragBy([x - 30, y], 50, 0);
  expect(onChange).toHaveBeenCalled();
  expect(onOrbit).not.toHaveBeenCalled();
  await dragBy([x - 300, y], 50, 0);
  expect(onOrbit).toHaveBeenCalled();
});
