import { expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { Lesson } from "../../src/lessons/index.ts";
import { LessonListener } from "../../src/lessons/listener.ts";
import { drag, drawn, frames, handle, middleOf, mount, problems, readout } from "../support/browser.tsx";

async function press(container, id, keys) {
  (await handle(container, id)).focus();
  await userEvent.keyboard(keys);
}

test("values set the scene, Reset goes back to them, and bad ones get a message", async () => {
  const lesson = (values) => <Lesson name="capsules" values={values} />;
  const { container, render } = mount(lesson({ goal_position_z: 1 }));
  await expect.poll(() => readout(container)).toContain("Free");
  await press(container, "goal", "{Shift>}{ArrowUp>9/}{/Shift}");
  await expect.poll(() => readout(container)).toContain("Sliding");
  container.querySelector("[aria-label=Reset]").click();
  await expect.poll(() => readout(container)).toContain("Free");

  render(lesson({ goal_position_y: 3, goal_x: 1, steps: 0, start_position_x: "1" }));
  const alert = () => container.querySelector(".tangency-alert")?.textContent;
  await expect.poll(alert).toContain('This case has no value "goal_x". It has: goal_position_x,');
  expect(alert()).toContain("steps must be a whole number from 1 to 60, but is 0.");
  expect(alert()).toContain('start_position_x must be a finite number, but is "1".');
  // A goal in the air does not lift the character.
  await expect.poll(() => readout(container)).toContain("Sliding");
});

test("solving a challenge is told once, heard by the element's listener, and remembered", async () => {
  const key = "tangency:done:challenge:separating-axis";
  localStorage.removeItem(key);
  onTestFinished(() => localStorage.removeItem(key));
  const [solved, heard] = [vi.fn(), vi.fn()];
  const { container } = mount(
    <LessonListener value={heard}>
      <Lesson name="separating-axis" preset="challenge" values={{ angle: 0 }} onSolved={solved} />
    </LessonListener>,
  );
  await expect.poll(() => container.textContent).toContain("Not yet.");
  expect(localStorage.getItem(key)).toBeNull();
  container.querySelector("input").focus();
  // Two pages of the slider are 36°, and one degree more is solved too.
  await userEvent.keyboard("{PageDown>2/}{ArrowLeft}");
  await expect.poll(() => container.textContent).toContain("Solved.");
  expect(solved).toHaveBeenCalledOnce();
  expect(heard.mock.calls).toEqual([["solved", "separating-axis", {}]]);
  expect(localStorage.getItem(key)).toBe("done");
});

test("a direction of zero gets a learner's message, and the figure goes on", async () => {
  const values = { ray_direction_x: 0, ray_direction_y: 0, ray_direction_z: 0 };
  const { container } = mount(<Lesson name="ray-triangle" values={values} />);
  await expect.poll(() => problems(container)).toMatch(/^\(0, 0, 0\) points nowhere, so the shape keeps/);
  await expect.poll(() => readout(container)).toContain("Hit");
});

test.each([
  ["capsules", "slide", "goal", 1],
  ["barycentric", "challenge", "point", 2],
])(
  "after the view is turned, a drag in %s stays under the pointer and in its plane",
  async (name, preset, id, axis) => {
    const heard = vi.fn();
    const { container } = mount(
      <LessonListener value={heard}>
        <Lesson name={name} preset={preset} />
      </LessonListener>,
    );
    const button = await handle(container, id);
    await drawn(container);
    const { x, y } = container.querySelector("canvas").getBoundingClientRect();
    const before = middleOf(button);
    await drag([x + 10, y + 80], [x + 50, y + 65]);
    await expect.poll(() => middleOf(button)).not.toEqual(before);
    await frames(30);
    const from = middleOf(button);
    const to = [from[0] - 40, from[1] + 25];
    await drag(from, to);
    await expect.poll(() => Math.hypot(...middleOf(button).map((at, i) => at - to[i]))).toBeLessThan(3);
    expect(heard.mock.calls.findLast(([type]) => type === "change")[2].fields.position[axis]).toBe(0);
  },
);

test.each(["minkowski", "gjk"])("in %s the origin stays put as B is dragged", async (name) => {
  const { container } = mount(<Lesson name={name} preset="flat" />);
  await expect.poll(() => container.querySelector(".tangency-steps math")).not.toBeNull();
  await frames(10);
  const [x, y] = middleOf(await handle(container, "b"));
  const origin = () =>
    middleOf(
      [...container.querySelectorAll(".tangency-label")].find((label) => label.textContent === "origin"),
    );
  const [before, words] = [origin(), readout(container)];
  await drag([x, y], [x + 130, y]);
  await expect.poll(() => readout(container)).not.toBe(words);
  await frames();
  expect(Math.hypot(...origin().map((at, i) => at - before[i]))).toBeLessThan(20);
});

const button = (container, name) =>
  [...container.querySelectorAll("button")].find(
    (each) => each.textContent === name || each.ariaLabel === name,
  );
const notes = (container) => container.querySelector(".tangency-notes")?.textContent ?? "";

test("a run plays, pauses, steps to a contact in another frame, and runs again when its start is dragged", async () => {
  const { container } = mount(<Lesson name="impulse" preset="elastic" values={{ frame: -40 }} />);
  await drawn(container);
  const frame = () => container.querySelector(".tangency-player input").valueAsNumber;
  expect(notes(container)).toContain("No contact");
  await userEvent.click(button(container, "The next contact"));
  expect([frame(), notes(container)]).toEqual([
    0,
    expect.stringContaining("−2 before, 2 after. Impulse j = 2."),
  ]);
  button(container, "Play").click();
  await expect.poll(frame).toBeGreaterThan(0);
  button(container, "Pause")?.click();
  await frames();
  const paused = frame();
  await frames(5);
  expect(frame()).toBe(paused);
  const [x, y] = middleOf(await handle(container, "start"));
  await drag([x, y], [x, y - 125]);
  await expect.poll(() => readout(container)).toContain("Miss");
});

test("a character walks by keys, and a wall stops it", async () => {
  const { container } = mount(
    <Lesson name="character" preset="no-skin" values={{ skin: 0.02, goal_position_x: -2.5 }} />,
  );
  await drawn(container);
  await userEvent.click(button(container, "↑"));
  expect(readout(container)).toContain("Arrived");
  await userEvent.keyboard("{ArrowUp>10/}");
  await expect.poll(() => readout(container)).toContain("Stopped");
});

test("Rounding's labels stay in three columns as the view is turned", async () => {
  const { container } = mount(<Lesson name="rounding" preset="tiny" />);
  await drawn(container);
  const columns = () => [...container.querySelectorAll(".tangency-label")].map((label) => middleOf(label)[0]);
  const compass = () => container.querySelector(".tangency-compass").innerHTML;
  const [before, turned] = [columns(), compass()];
  const { x, y } = container.querySelector(".tangency-view").getBoundingClientRect();
  await drag([x + 80, y + 100], [x + 220, y + 100]);
  await expect.poll(compass).not.toBe(turned);
  await expect.poll(() => Math.max(...columns().map((at, i) => Math.abs(at - before[i])))).toBeLessThan(5);
  expect(columns()).toHaveLength(6);
});
