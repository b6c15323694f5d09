import { composeStories } from "@storybook/react-vite";
import { expect, test } from "vitest";
import { userEvent } from "vitest/browser";
import * as file from "../../stories/mistakes/classic-mistakes.stories.tsx";
import { drag, handle, middleOf, mount } from "../support/browser.tsx";

const stories = composeStories(file);
const verdictsIn = (container) => () =>
  [...container.querySelectorAll(".mistake-verdict")].map(({ textContent }) => textContent);

const FALSE_HIT = ["Faulty test: hit ✗ wrong", "Mended test: miss ✓ right"];
const FALSE_MISS = ["Faulty test: miss ✗ wrong", "Mended test: hit ✓ right"];
const bothSay = (word) => [`Faulty test: ${word} ✓ right`, `Mended test: ${word} ✓ right`];

test.each(Object.entries(stories).filter(([, { parameters }]) => !parameters.mistake.run))(
  "%s shows the disagreement at first sight",
  async (_, Story) => {
    const { container } = mount(<Story />);
    await expect.poll(verdictsIn(container)).toBeOneOf([FALSE_HIT, FALSE_MISS]);
  },
);

test.each([
  ["OwnEdges", "b", "move", [0, 60], FALSE_HIT, bothSay("hit")],
  ["Touching", "b", "move", [60, 0], FALSE_MISS, bothSay("miss")],
  ["BeyondAnEdge", "p", "move", [60, -20], FALSE_HIT, bothSay("miss")],
  ["CoincidentPlanes", "b", "move", [0, 60], FALSE_MISS, bothSay("miss")],
  ["FixedEpsilon", "triangle", "b", [170, 30], FALSE_MISS, bothSay("hit")],
])("%s: the verdicts follow a drag, and Reset", async (name, shape, which, [right, down], before, after) => {
  const Story = stories[name];
  const { container } = mount(<Story />);
  const [x, y] = middleOf(await handle(container, shape, which));
  await drag([x, y], [x + right, y + down]);
  await expect.poll(verdictsIn(container)).toEqual(after);
  await userEvent.click(container.querySelector('[aria-label="Reset"]'));
  await expect.poll(verdictsIn(container)).toEqual(before);
});

test("parallel planes stay wrongly crossed as one is dragged away", async () => {
  const { container } = mount(<stories.ParallelPlanes />);
  const [x, y] = middleOf(await handle(container, "a"));
  await drag([x, y], [x - 15, y + 50]);
  await expect.poll(() => container.querySelector(".tangency-readout").textContent).not.toContain("1.25");
  expect(verdictsIn(container)()).toEqual(FALSE_HIT);
});

test("one press of an arrow key moves a shape that snaps", async () => {
  const { container } = mount(<stories.Touching />);
  (await handle(container, "b")).focus();
  await userEvent.keyboard("{ArrowRight}");
  await expect.poll(verdictsIn(container)).toEqual(bothSay("miss"));
});
