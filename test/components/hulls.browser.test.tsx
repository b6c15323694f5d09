import { useState } from "react";
import { BoxGeometry } from "three";
import { expect, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import { Figure, Hull, Ray, Sphere, Sweep, TriangleMesh, useRaycast, useShape } from "../../src/index.ts";
import { drag, handle, middleOf, mount, problems, readout } from "../support/browser.tsx";
import { Probe } from "./Probe.tsx";

const FRONT = { position: [0, 0, 12], target: [0, 0, 0] };
const square = () => [
  [-1, -1, 0],
  [1, -1, 0],
  [1, 1, 0],
  [-1, 1, 0],
  [0.5, 0, 0],
];

test("an inner point drags out into a corner, outlasts a render, and can be typed", async () => {
  const onChange = vi.fn();
  const seen = [];
  function Page() {
    const [clicks, setClicks] = useState(0);
    return (
      <>
        <button onClick={() => setClicks(clicks + 1)}>Render</button>
        <Figure plane="xy" camera={FRONT}>
          <Hull id="h" points={clicks < 2 ? square() : square().slice(0, 3)} draggable onChange={onChange} />
          <Sphere id="s" center={[3, 0, 0]} radius={1} />
          <Probe use={useShape.bind(null, "h", undefined)} log={seen} />
        </Figure>
      </>
    );
  }
  const { container } = mount(<Page />);
  const [x, y] = middleOf(await handle(container, "h", "point-5"));
  await drag([x, y], [x + 130, y]);
  await expect.poll(() => readout(container)).toContain("Overlapping");
  expect(onChange.mock.lastCall[0].points.slice(0, 4)).toEqual(square().slice(0, 4));
  expect(seen.at(-1)).toMatchObject({ kind: "hull", points: onChange.mock.lastCall[0].points });
  await page.getByRole("button", { name: "Render" }).click();
  expect(readout(container)).toContain("Overlapping");

  await page.getByRole("button", { name: /number/i }).click();
  await page.getByLabelText("h point 5 x").fill("1.5");
  await userEvent.keyboard("{Enter}");
  await expect.poll(() => readout(container)).toContain("0.5 apart");
  await page.getByRole("button", { name: "Render" }).click();
  await expect.poll(() => container.querySelectorAll("[data-handle^=point-]").length).toBe(3);
});

test("a mesh under a mirror names the triangle that is hit, and turns by its handle", async () => {
  const [log, onChange] = [[], vi.fn()];
  const { container } = mount(
    <Figure camera={FRONT}>
      <group scale={[1, 1, -2]}>
        <TriangleMesh
          id="box"
          geometry={new BoxGeometry()}
          rotation={[0, 0, 0]}
          draggable
          onChange={onChange}
        />
      </group>
      <Ray id="ray" origin={[0.2, 0.1, 4]} direction={[0, 0, -1]} />
      <Probe use={useRaycast.bind(null, "ray")} log={log} />
    </Figure>,
  );
  await expect.poll(() => readout(container)).toMatch(/hits triangle 1[01] of box at t = 3\./);
  expect(readout(container)).toContain(`triangle ${log.at(-1)[0].triangle} `);
  (await handle(container, "box", "turn")).focus();
  await userEvent.keyboard("{ArrowLeft}");
  expect(Object.keys(onChange.mock.lastCall[0])).toEqual(["position", "rotation"]);
  expect(onChange.mock.lastCall[0].rotation).not.toEqual([0, 0, 0]);
});

test("a sweep gives its verdict and its steps, and says what is wrong with it", async () => {
  const { container } = mount(
    <Figure>
      <Sphere id="a" center={[-4, 0, 0]} radius={1} />
      <Hull id="b" points={square()} />
      <Sweep between={["a", "b"]} move={[8, 0, 0]} steps />
      <Sweep between={["a", "b"]} move={[8, 0, 0]} time={2} />
    </Figure>,
  );
  await expect.poll(() => readout(container)).toContain("a first touches b at t = 0.25.");
  await expect.poll(() => container.textContent, { timeout: 20_000 }).toContain("First touch at t = 0.25");
  expect(problems(container)).toContain("time must be from 0 to 1");
});

test.each([
  ["numbers", (points) => new Float32Array(points.flat()), (list) => (list[0] = 1.5)],
  ["vectors", (points) => points, (list) => (list[0][0] = 1.5)],
  ["objects", (points) => points.map(([x, y, z]) => ({ x, y, z })), (list) => (list[0].x = 1.5)],
])("a long list of %s that is changed in place shows in the next render", async (_, spell, change) => {
  const list = spell(Array.from({ length: 300 }, (__, i) => [0, i % 2, i % 3]));
  const scene = () => (
    <Figure height={120}>
      <TriangleMesh vertices={list} />
      <Sphere center={[3, 0, 0]} radius={1} />
    </Figure>
  );
  const { container, render } = mount(scene());
  await expect.poll(() => readout(container)).toContain(" 2 apart");
  change(list);
  render(scene());
  await expect.poll(() => readout(container)).toContain(" 0.5 apart");
});
