import { useFrame } from "@react-three/fiber";
import { useLayoutEffect } from "react";
import { expect, onTestFinished, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import { sharedRenderer } from "../../src/figure/renderer/sharedRenderer.ts";
import { AABB, Capsule, Figure, Label, OBB, Plane, Sphere } from "../../src/index.ts";
import {
  colorsIn,
  drawn,
  drawPixels,
  frames,
  handle,
  middleOf,
  mount,
  pictureOf,
  problems,
  readout,
} from "../support/browser.tsx";

const balls = (x = 1.5, props = {}) => (
  <Figure description="Two balls" {...props}>
    <Sphere id="a" label="first" radius={1} />
    <Sphere id="b" label="second" center={[x, 0, 0]} radius={1} draggable />
  </Figure>
);

const framesDrawn = () => sharedRenderer().info.render.frame;
async function settled(container) {
  await drawn(container);
  const drewAgain = async () => {
    const before = framesDrawn();
    await frames(10);
    return framesDrawn() > before;
  };
  await expect.poll(drewAgain).toBe(false);
}

test("a still figure draws no frames, even when its parent renders again", async () => {
  const { container, render } = mount(balls());
  await settled(container);
  const before = framesDrawn();
  render(balls());
  await frames(10);
  expect(framesDrawn()).toBe(before);
  render(balls(1.6));
  await expect.poll(framesDrawn).toBeGreaterThan(before);
});

test("an animated figure draws only while it is on screen and not paused", async () => {
  let ticks = 0;
  const Ticker = () => useFrame(() => ticks++);
  const { container } = mount(
    <Figure animate>
      <Sphere radius={1} />
      <Ticker />
    </Figure>,
  );
  const isRunning = async () => {
    const before = framesDrawn() + ticks;
    await frames(5);
    return framesDrawn() + ticks > before;
  };
  await drawn(container);
  expect(await isRunning()).toBe(true);
  container.style.marginTop = "3000px";
  await expect.poll(isRunning).toBe(false);
  container.style.marginTop = "";
  await expect.poll(isRunning).toBe(true);
  await page.getByRole("button", { name: "Pause" }).click();
  await expect.poll(isRunning).toBe(false);
});

test("shapes of one kind share geometry, and 100 mounts and unmounts leave the renderer's counts as they were", async () => {
  // The canvas commits after the page does, and a frame drawn in between still shows the scene before.
  let committed;
  function Witness({ count }) {
    useLayoutEffect(() => void (committed = { count, frame: framesDrawn() }), [count]);
    return null;
  }
  const scene = (count, x = 0) => (
    <Figure height={100} grid={false}>
      <Sphere id="stays" radius={1} />
      <Witness count={count} />
      {Array.from({ length: count }, (_, i) => (
        <group key={i} position={[x, i, 0]}>
          <OBB halfSize={[1, 0.2, 1]} label="box" draggable />
          <Capsule start={[0, 0, 0]} end={[2, 0, 0]} radius={0.1} />
        </group>
      ))}
    </Figure>
  );
  const { container, render } = mount(scene(0));
  await drawn(container);
  const { info } = sharedRenderer();
  const counts = () => ({
    ...info.memory,
    programs: info.programs.length,
    uses: info.programs.reduce((sum, { usedTimes }) => sum + usedTimes, 0),
    nodes: container.querySelectorAll(":not(.tangency-probe)").length,
  });
  const show = async (count, x) => {
    render(scene(count, x));
    const isDrawn = () => committed.count === count && framesDrawn() > committed.frame;
    await expect.poll(isDrawn, { interval: 5 }).toBe(true);
  };
  const before = counts();
  await show(3, 9);
  await frames(3);
  const withThree = counts().geometries;
  expect(withThree).toBeGreaterThan(before.geometries);
  await show(20, 9);
  await frames(3);
  expect(counts().geometries).toBeLessThanOrEqual(withThree);
  await show(0);
  // Each of the theme's colours keeps one probe, from when it is first used.
  const probes = () => [...container.querySelectorAll(".tangency-probe")].map(({ style }) => style.color);
  for (let cycle = 0; cycle < 100; cycle++) {
    await show(1);
    await show(0);
  }
  await expect.poll(counts).toEqual(before);
  expect(probes()).toEqual([...new Set(probes())]);
});

test.each(["restored", "never restored"])(
  "a lost context that is %s is bridged in SVG, and recovers with the reader's edits",
  async (fate) => {
    drawPixels();
    const { container } = mount(balls());
    const button = await handle(container, "b");
    const loser = sharedRenderer().getContext().getExtension("WEBGL_lose_context");
    const lost = new Promise((resolve) =>
      sharedRenderer().domElement.addEventListener("webglcontextlost", resolve),
    );
    const stale = pictureOf(container);
    loser.loseContext();
    await lost;
    await expect.poll(() => container.querySelector(".tangency-vectors path")).not.toBeNull();
    if (fate === "restored") loser.restoreContext();
    button.focus();
    await userEvent.keyboard("{Shift>}{ArrowRight}{ArrowRight}{/Shift}");
    await expect.poll(() => container.querySelector(".tangency-vectors")).toBeNull();
    expect(colorsIn(container.querySelector("canvas"))).toBeGreaterThan(8);
    expect(pictureOf(container)).not.toBe(stale);
    expect(readout(container)).toContain("0.5 apart");
  },
);

test("reveal={false} leaves no sign of the answer", async () => {
  drawPixels();
  const quiz = (passive) => (
    <Figure reveal={false} grid={false}>
      <Sphere radius={1} color="teal" />
      <Sphere center={[1, 0, 0]} radius={1} color="teal" passive={passive} />
    </Figure>
  );
  const [tested, untested] = [mount(quiz(false)).container, mount(quiz(true)).container];
  await Promise.all([settled(tested), settled(untested)]);
  expect(colorsIn(tested.querySelector("canvas"))).toBeGreaterThan(8);
  expect(pictureOf(tested)).toBe(pictureOf(untested));
  expect(tested.querySelector("[role=status], .tangency-label")).toBeNull();
});

test("only a changed verdict reaches the live region", async () => {
  const { container, render } = mount(balls(3));
  await expect.poll(() => readout(container)).toContain("1 apart");
  const announced = [];
  const observer = new MutationObserver((records) => {
    const changed = records.map(({ target }) => (target instanceof Element ? target : target.parentElement));
    if (changed.some((element) => !element.closest('[aria-live="off"]')))
      announced.push(readout(container).split(" ")[0]);
  });
  observer.observe(container.querySelector("[role=status]"), {
    subtree: true,
    childList: true,
    characterData: true,
  });
  for (const [x, text] of [
    [2.8, "0.8 apart"],
    [2.5, "0.5 apart"],
    [1.7, "is 0.3"],
    [1.5, "is 0.5"],
  ]) {
    render(balls(x));
    await expect.poll(() => readout(container)).toContain(text);
  }
  expect(announced).toEqual(["Overlapping"]);
});

test("labels at one point do not cover each other", async () => {
  const { container } = mount(
    <Figure>
      {["one", "two", "three", "four"].map((text) => (
        <Label key={text} position={[0, 0, 0]}>
          {text}
        </Label>
      ))}
    </Figure>,
  );
  await drawn(container);
  const boxes = [...container.querySelectorAll(".tangency-label")]
    .filter(({ style }) => !style.visibility)
    .map((label) => label.getBoundingClientRect());
  expect(boxes).toHaveLength(4);
  const overlap = (a, b) =>
    a !== b && a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
});

test.each([1e-9, 1, 1e9])("the camera frames a scene of size %s far from the origin", async (size) => {
  drawPixels();
  const { container } = mount(
    <Figure>
      <AABB id="a" center={[100 * size, 50 * size, 0]} halfSize={[size, size, size]} draggable />
      <Plane normal={[0, 1, 0]} distance={48 * size} />
    </Figure>,
  );
  const [centre, side] = [
    middleOf(await handle(container, "a")),
    middleOf(await handle(container, "a", "size-y")),
  ];
  const view = container.querySelector("canvas").getBoundingClientRect();
  expect(centre[1] - side[1]).toBeGreaterThan(30);
  expect(side[1]).toBeGreaterThan(view.top);
  expect(centre[1]).toBeLessThan(view.bottom);
  expect(colorsIn(container.querySelector("canvas"))).toBeGreaterThan(8);
});

test("the keyboard turns the camera, and Reset brings it back", async () => {
  drawPixels();
  const { container } = mount(balls());
  await settled(container);
  const first = pictureOf(container);
  container.querySelector(".tangency-compass").focus();
  await userEvent.keyboard("{ArrowLeft}+");
  await expect.poll(() => pictureOf(container)).not.toBe(first);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect.poll(() => pictureOf(container) === first).toBe(true);
});

test("the picture follows the host's dark mode and custom properties", async () => {
  drawPixels();
  const { container } = mount(balls());
  await drawn(container);
  const seen = [pictureOf(container)];
  for (const restyle of [
    () => (container.style.color = "white"),
    () => container.style.setProperty("--tangency-shape-1", "oklch(0.7 0.2 140)"),
  ]) {
    restyle();
    await expect.poll(() => seen.includes(pictureOf(container))).toBe(false);
    seen.push(pictureOf(container));
  }
  expect(container.querySelector(".tangency").dataset.scheme).toBe("dark");
});

test("full screen fills the window, and Escape leaves it", async () => {
  const { container } = mount(balls());
  await drawn(container);
  const height = () => container.querySelector("canvas").clientHeight;
  await page.getByRole("button", { name: "Full screen" }).click();
  await expect.poll(height).toBeGreaterThan(500);
  await userEvent.keyboard("{Escape}");
  await expect.poll(height).toBe(400);
});

test("a bad camera, and a child that throws, get a message in the figure", async () => {
  const { container, render } = mount(balls(3, { camera: { position: [1, 2] } }));
  await expect.poll(() => problems(container)).toMatch(/camera.position must be three finite numbers/);
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  const swallow = (event) => event.preventDefault();
  addEventListener("error", swallow);
  onTestFinished(() => (quiet.mockRestore(), removeEventListener("error", swallow)));
  render(
    <Figure>
      <div />
    </Figure>,
  );
  await expect.poll(() => problems(container)).toMatch(/Div/);
  render(balls(3));
  await expect.poll(() => problems(container) + readout(container)).toMatch(/^Separate/);
});
