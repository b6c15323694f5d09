import { composeStories } from "@storybook/react-vite";
import { describe, expect, test, vi } from "vitest";
import { InLanguage } from "../../.storybook/language.tsx";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { claimsOf } from "../lessons/claims.ts";
import { englishIn } from "../messages/englishIn.ts";
import { violationsIn } from "../support/axe.ts";
import { drawn, mount } from "../support/browser.tsx";

/** The readout's word for a story: a lesson's comes from its claims, any other's from its parameters. */
function expectedWord(Story) {
  const [name, preset] = Story.id.split("--");
  return claimsOf(name)?.cases[preset].word ?? Story.parameters.verdict;
}

const stillLoading = (container) => container.querySelector(".tangency-loading, .tangency-editor textarea");

/** Every story of these files gives its verdict and passes axe, and speaks Korean. What it draws is checked in test/svg. */
export function testStories(modules) {
  const files = Object.values(modules);
  describe.each(files.map((file) => [file.default.id, file]))("%s", (name, file) => {
    const stories = Object.values(composeStories(file));
    const inKorean = Object.values(composeStories(file, { initialGlobals: { locale: "ko" } }));

    if (name in CATALOGUE) {
      test("has a story for each preset", async () => {
        const { lesson } = await CATALOGUE[name].load();
        const ids = Object.keys(lesson.presets).map((preset) => `${name}--${preset}`);
        expect(new Set(stories.map(({ id }) => id))).toEqual(new Set(ids));
      });
    }

    test.each(stories.map((Story, i) => [Story.id, Story, inKorean[i]]))(
      "%s gives its verdict, passes axe, and has no English in Korean",
      async (_, Story, KoreanStory) => {
        const errors = vi.spyOn(console, "error");
        const { container, render } = mount(
          <InLanguage locale="en">
            <Story />
          </InLanguage>,
        );
        await drawn(container);
        expect(expectedWord(Story)).toBeDefined();
        await expect
          .poll(
            () =>
              container.querySelector(".tangency-verdict, [role=status]:not(.tangency-readout)")
                ?.textContent ?? "",
          )
          .toMatch(wordPattern(expectedWord(Story)));
        await expect.poll(() => stillLoading(container)).toBeNull();

        expect(container.querySelector(".tangency-problems, .tangency-alert")?.textContent).toBe(
          Story.parameters.problem,
        );
        expect(container.textContent).not.toContain("[object Object]");
        // Not the whole panel: one exhibit is about NaN.
        for (const part of container.querySelectorAll(
          ".tangency-layout, .tangency-notes, .tangency-challenge",
        ))
          expect(part.textContent).not.toContain("NaN");
        if (name in CATALOGUE && name !== "rounding")
          for (const part of container.querySelectorAll(".tangency-formula"))
            expect(part.textContent, "rounding error on show").not.toMatch(/×10−1\d/);
        for (const note of container.querySelectorAll(".tangency-step-note"))
          expect(note.scrollWidth, `${note.textContent} is cut off`).toBeLessThanOrEqual(note.clientWidth);
        // It stands above the picture, which must not move as its words change.
        for (const room of container.querySelectorAll(".tangency-challenge-room"))
          expect(room.offsetHeight).toBe(parseFloat(getComputedStyle(room).minHeight));
        expect(await violationsIn(container)).toEqual([]);

        // Only the examples have text of their own, and mounting a figure anew takes time.
        render(
          <InLanguage locale="ko">
            {/^(reference|exercises|in-your-engine)/.test(name) ? <KoreanStory /> : <Story />}
          </InLanguage>,
        );
        await expect.poll(() => container.innerHTML).toMatch(/[가-힣]/);
        await drawn(container);
        await expect.poll(() => stillLoading(container)).toBeNull();
        await expect.poll(() => englishIn(container)).toEqual([]);
        expect(errors.mock.calls).toEqual([]);
        errors.mockRestore();
      },
    );
  });
}

// A moving scene has no one verdict, so its claim is a pattern.
const wordPattern = (word) =>
  word instanceof RegExp ? word : new RegExp(`^${word.replace(/[^\w ]/g, "\\$&")}$`);
