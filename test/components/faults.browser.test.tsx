import { ContactShadows } from "@react-three/drei";
import { useFrame } from "@react-three/fiber";
import { Activity, Suspense, use } from "react";
import { expect, onTestFinished, test, vi } from "vitest";
import { Figure, Sphere } from "../../src/index.ts";
import { colorsIn, drawn, drawPixels, frames, mount, problems, readout } from "../support/browser.tsx";

function hushErrors() {
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  const swallow = (event) => event.preventDefault();
  addEventListener("error", swallow);
  onTestFinished(() => (quiet.mockRestore(), removeEventListener("error", swallow)));
}

const fail = () => {
  throw new Error("my mistake");
};
const InFrame = ({ priority }) => useFrame(fail, priority);
const InRender = fail;

const figure = (extra) => (
  <Figure height={120} grid={false}>
    <Sphere radius={1} />
    {extra}
    <Sphere center={[3, 0, 0]} radius={1} />
  </Figure>
);

test.each([
  ["a useFrame callback", <InFrame key="" />, /useFrame callback threw: my mistake/],
  ["one that takes the drawing over", <InFrame key="" priority={1} />, /my mistake/],
  ["a component", <InRender key="" />, /my mistake/],
  ["drei's ContactShadows", <ContactShadows key="" />, /only in your own <Canvas>/],
  [
    "a mesh as it is drawn",
    <mesh key="" onBeforeRender={fail}>
      <boxGeometry />
    </mesh>,
    /mesh threw as it was drawn: my mistake/,
  ],
])("a throw in %s is named in its figure, and every figure keeps its shapes", async (_, faulty, message) => {
  drawPixels();
  hushErrors();
  const [first, second] = [mount(figure(faulty)), mount(figure(null))];
  await expect.poll(() => problems(first.container)).toMatch(message);
  for (const { container } of [first, second]) {
    await expect.poll(() => colorsIn(container.querySelector("canvas"))).toBeGreaterThan(8);
    await expect.poll(() => readout(container)).toContain("1 apart");
  }
  expect(problems(second.container)).toBe("");
  first.render(figure(null));
  await expect.poll(() => problems(first.container)).toBe("");
});

test("a shape with a bad colour or label is still drawn and tested", async () => {
  drawPixels();
  const { container } = mount(
    <Figure>
      <Sphere id="a" radius={1} color="blurple" />
      <Sphere id="b" center={[3, 0, 0]} radius={1} label={<b>b</b>} />
    </Figure>,
  );
  await expect.poll(() => problems(container)).toMatch(/id="a".*CSS colour.*id="b".*plain text/);
  await expect.poll(() => readout(container)).toContain("a and b are 1 apart");
  await drawn(container);
  expect(colorsIn(container.querySelector("canvas"))).toBeGreaterThan(8);
});

test("many errors show as the first few and a count", async () => {
  const { container } = mount(
    <Figure>
      {Array.from({ length: 1200 }, (_, i) => (
        <Sphere key={i} id={`s${i}`} radius={-1} />
      ))}
    </Figure>,
  );
  await expect.poll(() => problems(container)).toMatch(/^<Sphere id="s0">.*id="s4".*and 1,195 more\.$/);
});

const pair = (events, x) => (
  <>
    <Sphere
      id="a"
      radius={1}
      onIntersectionEnter={(id) => events.push(`+${id}`)}
      onIntersectionExit={(id) => events.push(`-${id}`)}
    />
    <Sphere id="b" center={[x, 0, 0]} radius={1} />
  </>
);

const never = new Promise(() => {});
const Waiting = () => use(never);

test.each([
  [
    "Activity hides the figure",
    (hidden, shapes) => (
      <Activity mode={hidden ? "hidden" : "visible"}>
        <Figure>{shapes}</Figure>
      </Activity>
    ),
  ],
  [
    "a sibling suspends",
    (hidden, shapes) => (
      <Figure>
        <Suspense>
          {shapes}
          {hidden && <Waiting />}
        </Suspense>
      </Figure>
    ),
  ],
])("enter and exit alternate when %s", async (_, scene) => {
  const events = [];
  const { container, render } = mount(scene(false, pair(events, 1)));
  await expect.poll(() => events).toEqual(["+b"]);
  for (const [x, word, expected] of [
    [1, "Overlapping", ["+b"]],
    [3, "Separate", ["+b", "-b"]],
    [1, "Overlapping", ["+b", "-b", "+b"]],
  ]) {
    render(scene(true, pair(events, x)));
    await frames(5);
    render(scene(false, pair(events, x)));
    await frames(5);
    await expect.poll(() => readout(container)).toContain(word);
    await frames(3);
    expect(events).toEqual(expected);
  }
});
