import { Suspense, use } from "react";
import { expect, onTestFinished, test } from "vitest";
import { Angle, Arrow, Axes, Dimension, Figure, Label, Marks, Point, Sphere } from "../../src/index.ts";
import { drawn, handle, middleOf, mount, problems, readout } from "../support/browser.tsx";

const shown = (container) =>
  [...container.querySelectorAll(".tangency-label")].filter(({ style }) => !style.visibility);
const texts = (container) => shown(container).map(({ textContent }) => textContent);

test("an angle and a dimension give their size, and a right angle only its square", async () => {
  const { container } = mount(
    <Figure plane="xy" height={300}>
      <Angle vertex={[0, 0, 0]} from={[2, 0, 0]} to={[2, 2, 0]} />
      <Angle vertex={[2, 0, 0]} from={[0, 0, 0]} to={[2, 2, 0]} />
      <group scale={2}>
        <Dimension start={[0, 0, 0]} end={[1.5, 2, 0]} offset={20} />
      </group>
    </Figure>,
  );
  await expect.poll(() => texts(container)).toEqual(["45°", "5"]);
  await expect.poll(() => container.querySelector(".tangency-readout")).toBeNull();
});

test("flat axes are two, and their numbers stand at those coordinates", async () => {
  const { container } = mount(
    <Figure plane="xy">
      <Axes length={3} />
      <Point id="p" position={[2, 0.5, 0]} draggable />
    </Figure>,
  );
  const [x] = middleOf(await handle(container, "p"));
  await expect.poll(() => texts(container).filter((text) => /[a-z]/.test(text))).toEqual(["x", "y"]);
  const twos = shown(container).filter(({ textContent }) => textContent === "2");
  expect(Math.min(...twos.map((label) => Math.abs(middleOf(label)[0] - x)))).toBeLessThan(2);
});

test("a label's maths is typeset, and bad TeX is named", async () => {
  const scene = (tex) => (
    <Figure height={150}>
      <Label position={[0, 0, 0]} tex={tex} />
    </Figure>
  );
  const { container, render } = mount(scene("r_1"));
  await expect.poll(() => shown(container)[0]?.querySelector("msub")).toBeTruthy();
  render(scene("\\frac{1"));
  await expect.poll(() => problems(container)).toContain("tex");
  render(scene("r_2"));
  await expect.poll(() => problems(container)).toBe("");
});

test.each([
  [
    <Marks key="" marks={[{ kind: "point", tone: "hit", at: [0, 0] }]} />,
    /<Marks>: marks\[0\]\.at must be three/,
  ],
  [<Angle key="" vertex={[0, 0, 0]} from={[1, 0, 0]} />, /<Angle>: to is missing/],
  [<Axes key="" length={-1} />, /<Axes>: length must be above 0/],
])("a wrong annotation is named: %#", async (bad, message) => {
  const { container } = mount(<Figure height={100}>{bad}</Figure>);
  await expect.poll(() => problems(container)).toMatch(message);
});

const loading = new Promise((loaded) => setTimeout(loaded, 500));
function LateMesh() {
  use(loading);
  return (
    <mesh position={[40, 0, 0]}>
      <boxGeometry />
    </mesh>
  );
}

test.each([
  ["marks", <Marks key="" marks={[{ kind: "point", tone: "ink", at: [40, 0, 0] }]} />],
  ["an arrow", <Arrow key="" start={[39, 0, 0]} end={[40, 0, 0]} dashed />],
  [
    "an author's mesh that loads late",
    <Suspense key="">
      <LateMesh />
    </Suspense>,
  ],
])("the camera frames %s", async (_, far) => {
  const { container } = mount(
    <Figure plane="xy" height={150}>
      <Sphere id="ball" radius={1} draggable />
      {far}
    </Figure>,
  );
  const ball = await handle(container, "ball");
  const view = container.querySelector("canvas");
  await expect.poll(() => middleOf(view)[0] - middleOf(ball)[0]).toBeGreaterThan(200);
});

test.each(["light", "dark"])(
  "the page can read the %s theme's colours, and a shape can wear them",
  async (theme) => {
    document.documentElement.dataset.theme = theme;
    onTestFinished(() => delete document.documentElement.dataset.theme);
    const names = ["background", "surface", "border", "ink", "muted", "hit", "gap"];
    names.push(...[1, 2, 3, 4, 5, 6].map((slot) => `shape-${slot}`));
    const swatches = (prefix) =>
      names.map((name) => <i key={name} style={{ color: `var(${prefix}${name})` }} />);
    // With no public value, the figure shows its own fallbacks.
    const unset = Object.fromEntries(names.map((name) => [`--tangency-${name}`, "var(--none)"]));
    const { container } = mount(
      <>
        <p>{swatches("--tangency-")}</p>
        <div style={unset}>
          <Figure height={100} panel={swatches("--tg-")}>
            <Sphere id="a" radius={1} color="var(--tangency-hit)" />
            <Sphere radius={2} />
          </Figure>
        </div>
      </>,
    );
    await drawn(container);
    await expect.poll(() => readout(container)).toContain("Inside");
    const colors = (selector) =>
      [...container.querySelectorAll(selector)].map((each) => getComputedStyle(each).color);
    expect(new Set(colors("p i")).size).toBe(names.length);
    expect(colors("p i")).toEqual(colors(".tangency-panel i"));
    expect(colors(".tangency-name")[0]).toBe(colors("p i")[names.indexOf("hit")]);
  },
);
