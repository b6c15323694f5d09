import { useThree } from "@react-three/fiber";
import { useEffect } from "react";
import { expect } from "vitest";
import { Explanation, Figure, OBB } from "../../src/index.ts";
import { drawn, mount } from "../support/browser.tsx";

/** Two rods, edge over edge. At the default height only the cross product of those edges parts them. */
export const rods = (height = 1.6) => (
  <>
    <OBB id="a" label="A" halfSize={[2, 0.5, 0.5]} rotation={[Math.PI / 4, 0, 0]} />
    <OBB
      id="b"
      label="B"
      center={[0, height, 0]}
      halfSize={[0.5, 0.5, 2]}
      rotation={[0, 0, Math.PI / 4]}
      draggable
    />
  </>
);

function Spy({ onStore }) {
  const get = useThree((state) => state.get);
  useEffect(() => onStore(get), [get, onStore]);
  return null;
}

/** Mounts a figure that explains the shapes "a" and "b", and gives ways to read its panel. */
export async function explained(shapes, props = {}, width = 1068, figureProps = {}) {
  let store;
  const keep = (get) => void (store = get);
  const figure = (children) => (
    <div style={{ width }}>
      <Figure description="Two shapes" {...figureProps}>
        {children}
        <Explanation between={["a", "b"]} {...props} />
        <Spy onStore={keep} />
      </Figure>
    </div>
  );
  const { container, render } = mount(figure(shapes));
  const one = (selector) => container.querySelector(selector);
  const all = (selector) => [...container.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((element) => element.textContent);
  await expect.poll(() => one(".tangency-explanation, .tangency-steps [role=alert]")).not.toBeNull();
  await drawn(container);
  return {
    container,
    one,
    all,
    texts,
    update: (children) => render(figure(children)),
    camera: () => store().camera,
    step: () => one(".tangency-explanation")?.dataset.step,
    sentence: () => one(".tangency-sentence").textContent,
    formula: () => texts(".tangency-story math").join(" "),
    code: () => texts(".tangency-code-line[data-marked]").join("\n"),
    labels: () => texts(".tangency-label"),
  };
}
