import { useState } from "react";
import { describe, expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { intersects } from "../../src/geometry/index.ts";
import { Challenge, Figure, Messages, Scrub, Slider, Sphere } from "../../src/index.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { violationsIn } from "../support/axe.ts";
import { drag, middleOf, mount } from "../support/browser.tsx";

function Held({ as: Control, start, ...props }) {
  const [value, setValue] = useState(start);
  return <Control value={value} onChange={setValue} {...props} />;
}

async function found(container, selector) {
  await expect.poll(() => container.querySelector(selector)).not.toBeNull();
  return container.querySelector(selector);
}

describe("<Scrub>", () => {
  test("takes keys and drags in whole steps, within its range, and moves no text", async () => {
    const { container } = mount(
      <p style={{ padding: 100 }}>
        It is <Held as={Scrub} start={0.2} min={-1} max={2} /> <i>wide</i>.
      </p>,
    );
    const scrub = await found(container, "[role=slider]");
    const next = middleOf(container.querySelector("i"));
    scrub.focus();
    await userEvent.keyboard("{ArrowRight}");
    expect(scrub.ariaValueNow).toBe("0.3");
    await userEvent.keyboard("{End}{ArrowUp}");
    expect(scrub.textContent).toBe("2");
    const [x, y] = middleOf(scrub);
    await drag([x, y], [x - 40, y + 60]);
    expect(scrub.textContent).toBe("1.5");
    scrub.focus();
    await userEvent.keyboard("{Home}{ArrowUp}");
    expect(scrub.textContent).toBe("−0.9");
    expect(middleOf(container.querySelector("i"))[0]).toBeCloseTo(next[0], -0.8);
    expect(await violationsIn(container)).toEqual([]);
  });

  test("needs no range", async () => {
    const { container } = mount(<Held as={Scrub} start={200} step={0.005} />);
    (await found(container, "[role=spinbutton]")).focus();
    await userEvent.keyboard("{End}{ArrowDown}");
    expect(container.textContent).toBe("199.995");
  });
});

test("<Slider> shows its label and number, and tells of the end of a drag once", async () => {
  const ended = vi.fn();
  const { container } = mount(<Held as={Slider} label="Radius" start={1} max={4} onChangeEnd={ended} />);
  const input = await found(container, "input");
  const [x, y] = middleOf(input);
  await drag([x, y], [x + 400, y]);
  expect(container.textContent).toBe("Radius4");
  input.focus();
  await userEvent.keyboard("{ArrowLeft}");
  expect(ended.mock.calls).toEqual([[4], [3.9]]);
});

test.each([
  [Scrub, { value: "2" }, '<Scrub>: value must be a finite number, but is "2".'],
  [Scrub, { onChange: undefined }, "<Scrub>: onChange must be a function"],
  [Slider, { min: 3 }, "<Slider>: min must be at most max"],
  [Slider, { step: 0 }, "<Slider>: step must be a positive number"],
])("bad props get a message: %#", async (Control, props, message) => {
  const { container } = mount(<Control label="r" value={0} onChange={() => {}} {...props} />);
  expect((await found(container, "[role=alert]")).textContent).toContain(message);
});

describe("<Challenge>", () => {
  const scene = (x, challenge) => (
    <Figure panel={challenge}>
      <Sphere id="a" radius={1} />
      <group position={[x, 0, 0]}>
        <Sphere id="b" radius={1} />
      </group>
    </Figure>
  );
  const state = (container) => () => container.querySelector(".tangency-challenge-state")?.textContent.trim();

  test("checks the shapes in world space, and tells of each solving once", async () => {
    const [solved, seen] = [vi.fn(), new Set()];
    const check = (shapes) => {
      seen.add(Object.keys(shapes).join());
      return intersects(shapes.a, shapes.b) ? null : `b is at ${shapes.b.center[0]}.`;
    };
    const at = (x) =>
      scene(
        x,
        <Challenge task="Make them meet." check={check} onSolved={() => solved()}>
          Well done.
        </Challenge>,
      );
    const { container, render } = mount(at(3));
    await expect.poll(state(container)).toBe("Not yet. b is at 3.");
    for (const [x, text] of [
      [1, "✓ Solved. Well done."],
      [1.5, "✓ Solved. Well done."],
      [4, "Not yet. b is at 4."],
      [0, "✓ Solved. Well done."],
    ]) {
      render(at(x));
      await expect.poll(state(container)).toBe(text);
    }
    await expect.poll(() => solved.mock.calls.length).toBe(2);
    expect([...seen]).toEqual(["a,b"]);
  });

  test.each([
    [() => undefined, "check must return what is still missing, or null, but returned undefined."],
    [() => true, "but returned true."],
    [({ c }) => c.center, "<Challenge>: check threw: "],
    [undefined, "check must be a function"],
  ])("a faulty check is a message, and never a pass: %#", async (check, message) => {
    const solved = vi.fn();
    const { container } = mount(scene(3, <Challenge task="Try." check={check} onSolved={solved} />));
    await expect.poll(state(container)).toContain(message);
    expect(solved).not.toHaveBeenCalled();
  });

  test("works in a figure with no shapes, and in Korean", async () => {
    const { container } = mount(
      <Messages value={ko}>
        <Figure panel={<Challenge task="Try." check={() => null} />} />
      </Messages>,
    );
    await expect.poll(state(container)).toBe("✓ 해결했습니다.");
  });
});
