import { useState } from "react";
import { expect, onTestFinished, test, vi } from "vitest";
import { commands, userEvent } from "vitest/browser";
import { LiveFigure } from "../../src/live/index.ts";
import { Playground } from "../../src/practice/index.ts";
import { violationsIn } from "../support/axe.ts";
import { drag, frames, handle, middleOf, mount, readout } from "../support/browser.tsx";

const CODE = `<Figure>
  {/* Stays. */}
  <Sphere id="a" radius={2 / 2} draggable />
  <Sphere id="b" center={[3, 0, 0]} radius={0.75} draggable />
</Figure>`;

const find = (selector) => document.querySelector(selector);
const text = () => [...document.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n");
const number = (digits) =>
  [...document.querySelectorAll(".tok-number")].find((node) => node.textContent === digits);
const button = (name) => [...document.querySelectorAll("button")].find((node) => node.textContent === name);

async function open(element) {
  const mounted = mount(element);
  await expect.poll(() => find(".cm-content")).not.toBeNull();
  await handle(document, "b");
  return mounted;
}

async function typeOver(digits, keys) {
  await userEvent.click(number(digits));
  getSelection().selectAllChildren(number(digits));
  await frames();
  await userEvent.keyboard(keys);
}

test("a slow drag rewrites its numbers, adds a missing prop, and is one step to undo", async () => {
  const onChange = vi.fn();
  await open(<LiveFigure code={CODE.replaceAll("\n", "\r\n")} onChange={onChange} />);
  const [x, y] = middleOf(await handle(document, "a"));
  await commands.mouseMove([x, y]);
  await commands.mouseDown();
  await commands.mouseMove([x + 30, y], 3);
  // Longer than the editor waits between two steps of its own.
  await new Promise((resume) => setTimeout(resume, 600));
  await commands.mouseMove([x + 60, y - 20], 3);
  await commands.mouseUp();
  expect(text().replace(/ center=\{\[[-\d., ]{5,20}\]\} draggable/, " draggable")).toBe(CODE);
  const dragged = text();
  expect(onChange).toHaveBeenLastCalledWith(dragged);
  await userEvent.keyboard("{Control>}z{/Control}");
  await expect.poll(text).toBe(CODE);
  await userEvent.keyboard("{Control>}y{/Control}");
  await expect.poll(text).toBe(dragged);
});

test("typing changes the figure and keeps the camera, and a mistake keeps the last good figure", async () => {
  const { container } = await open(<LiveFigure code={CODE} />);
  const where = middleOf(await handle(document, "a"));
  await typeOver("0.75", "2.5");
  await expect.poll(() => readout(container)).toContain("Overlapping");
  expect(middleOf(await handle(document, "a"))).toEqual(where);
  await userEvent.keyboard(" * r");
  await expect.poll(() => find(".tangency-faulty-text")?.textContent).toBe("r");
  expect(find(".tangency-code-mistake").textContent).toMatch(/^Line 4: The code is read, never run/);
  expect(readout(container)).toContain("Overlapping");
  expect(await violationsIn(container)).toEqual([]);
});

test("a number is dragged through zero as one step to undo, and stepped by keys", async () => {
  await open(<LiveFigure code={CODE} />);
  const [x, y] = middleOf(number("0"));
  await drag([x, y], [x - 42, y]);
  expect(text()).toBe(CODE.replace("[3, 0,", "[3, -0.5,"));
  await userEvent.keyboard("{Control>}z{/Control}");
  expect(text()).toBe(CODE);
  await userEvent.click(number("0.75"));
  await userEvent.keyboard("{Alt>}{ArrowUp}{Shift>}{ArrowUp}{/Shift}{ArrowDown}{/Alt}");
  expect(text()).toBe(CODE.replace("0.75", "0.80"));
});

test("a tag completes, and Reset goes back to the first code though the parent hands each change back", async () => {
  function Parent() {
    const [code, setCode] = useState(CODE);
    return <LiveFigure code={code} onChange={setCode} />;
  }
  await open(<Parent />);
  await userEvent.click(document.querySelectorAll(".cm-line")[1]);
  await userEvent.keyboard("{End}<Caps");
  await expect.poll(() => find(".cm-tooltip-autocomplete li")?.textContent).toBe("Capsule");
  await userEvent.click(find(".cm-tooltip-autocomplete li"));
  await expect.poll(() => document.querySelectorAll('[data-handle="move"]').length).toBe(3);
  await userEvent.click(button("Reset code"));
  await expect.poll(text).toBe(CODE);
});

test("it sits side by side in a docs column, and stacked on a phone", async () => {
  const { container } = await open(<LiveFigure code={CODE} />);
  const boxes = (width) => {
    container.style.width = `${width}px`;
    return [".tangency-figure", ".tangency-editor"].map((part) => find(part).getBoundingClientRect());
  };
  const [[left, right], [upper, lower]] = [boxes(680), boxes(360)];
  expect([right.left > left.right, right.top === left.top, lower.top > upper.bottom]).toEqual([
    true,
    true,
    true,
  ]);
});

test("a playground's scene is typed, keeps its comments through a drag, and refuses what it cannot hold", async () => {
  onTestFinished(() => sessionStorage.clear());
  const { container } = mount(<Playground />);
  await handle(document, "obb-1");
  await userEvent.click(button("Code"));
  await expect.poll(text).toContain('id="capsule-1"');
  await userEvent.fill(find(".cm-content"), CODE);
  await expect.poll(() => readout(container)).toContain("1.25");
  const [x, y] = middleOf(await handle(document, "b"));
  await drag([x, y], [x - 40, y]);
  await expect.poll(text).not.toBe(CODE);
  expect(text().replace(/\[.*\]/, "[3, 0, 0]")).toBe(CODE);
  await userEvent.click(button("Undo"));
  await expect.poll(text).toBe(CODE);
  await userEvent.fill(find(".cm-content"), CODE.replace("{/* Stays. */}", "<Axes />"));
  await expect.poll(() => find(".tangency-code-mistake").textContent).toContain("no place for this <Axes>");
  await userEvent.click(button("Code"));
  await expect.poll(() => find('[aria-label="Shape to edit"]')?.options.length).toBe(2);
  expect(find(".cm-content").checkVisibility()).toBe(false);
  await userEvent.click(button("Code"));
  await expect.poll(text).toContain("<Axes />");
});
