import { expect, test } from "vitest";
import { Tex } from "../../src/index.ts";
import { mount } from "../support/browser.tsx";

async function typeset(tex) {
  const { container } = mount(<Tex>{tex}</Tex>);
  await expect.poll(() => container.querySelector("math, [role=alert]")).not.toBeNull();
  return container;
}

test.each([
  "\\overline{AB}",
  "\\underline{AB}",
  "\\boxed{x}",
  "\\cancel{2}",
  "\\bcancel{2}",
  "\\xcancel{2}",
  "\\cancelto{0}{x}",
])("%s shows its mark", async (tex) => {
  const marks = [...(await typeset(tex)).querySelectorAll("math *")].filter((part) => {
    const { borderTopWidth, borderBottomWidth, backgroundImage } = getComputedStyle(part);
    const { width, height } = part.getBoundingClientRect();
    const isInked =
      parseFloat(borderTopWidth) + parseFloat(borderBottomWidth) > 0 || backgroundImage !== "none";
    return isInked && width > 4 && height > 4;
  });
  expect(marks).toHaveLength(1);
});

test.each(["\\class{hidden}{x}", "\\tone{a hidden}{x}"])(
  "%s cannot take a class of the host's",
  async (tex) => {
    const container = await typeset(tex);
    expect(container.querySelector(".hidden")).toBeNull();
    expect(container.textContent).toContain("is not valid TeX");
  },
);
