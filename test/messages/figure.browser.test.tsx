import { expect, test } from "vitest";
import { page, userEvent } from "vitest/browser";
import { explain } from "../../src/explain/index.ts";
import { AABB, Explanation, Figure, Messages, Sphere, Tex } from "../../src/index.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { handle, mount, readout } from "../support/browser.tsx";

const figureIn = (messages, children) => (
  <Messages value={messages}>
    <Figure>
      <Sphere id="a" label="공" center={[3, 0, 0]} radius={1} draggable />
      <AABB id="b" label="상자" halfSize={[1, 1, 1]} draggable />
      {children}
    </Figure>
  </Messages>
);

/** All that is said, shown or not, outside code and formulas, each with its language. */
function saidIn(container) {
  return [...container.querySelectorAll(":not(.tangency-code-line, .tangency-code-line *, math *)")].flatMap(
    (element) => {
      const texts = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
      const labels = ["aria-label", "aria-description", "title"].map(
        (name) => element.getAttribute(name) ?? "",
      );
      return [...texts, ...labels].map((text) => ({ text, lang: element.closest("[lang]")?.lang }));
    },
  );
}

const NAMES = /JavaScript|Python|Ctrl|Shift|Page (Up|Down)|PNG/g;

test("a figure turns Korean, inside its canvas too, and marks all of it so", async () => {
  const { container, render } = mount(figureIn({}));
  const move = await handle(container, "a");
  expect(move.title).toBe("Move 공");

  render(figureIn(ko));
  await expect.poll(() => move.title).toBe("공 옮기기");
  await expect.poll(() => readout(container)).toBe("떨어짐 공과 상자는 1만큼 떨어져 있습니다.");
  await expect.poll(() => container.querySelector('.tangency-label[lang="ko"]')?.textContent).toBe("틈 1");

  await page.getByRole("button", { name: "숫자 편집" }).click();
  await page.getByRole("textbox", { name: "공의 반지름" }).fill("-1");
  await userEvent.keyboard("{Enter}");
  await expect.element(page.getByRole("alert")).toHaveTextContent("반지름은 음수일 수 없습니다.");

  render(figureIn(ko, <Explanation between={["a", "b"]} method={explain} />));
  await expect.poll(() => container.querySelector(".tangency-step-count")?.textContent).toBe("3 / 3");
  const said = saidIn(container).filter(({ text }) => !["공", "상자"].includes(text));
  expect(said.filter(({ text }) => /[a-z]{3}/.test(text.replace(NAMES, "")))).toEqual([]);
  expect(said.filter(({ text, lang }) => /[가-힣]/.test(text) && lang !== "ko")).toEqual([]);

  await page.getByRole("button", { name: "초기화" }).click();
  await expect.element(page.getByRole("textbox", { name: "공의 반지름" })).toHaveValue("1");
});

test("on a right-to-left page, what a set lacks is marked as English and keeps its order", async () => {
  const hebrew = { lang: "he", dir: "rtl", steps: { back: "הקודם" } };
  const { container } = mount(
    <div lang="he" dir="rtl">
      {figureIn(hebrew, <Explanation between={["a", "b"]} />)}
    </div>,
  );
  await expect.element(page.getByText("הקודם")).toHaveAttribute("lang", "he");
  expect(saidIn(container).filter(({ text, lang }) => /[a-z]{3}/.test(text) && lang !== "en")).toEqual([]);
  const parts =
    ".tangency-step-count, .tangency-sentence, .tangency-detail, .tangency-step-title, .tangency-footnote";
  const directions = [...container.querySelectorAll(parts)].map((part) => getComputedStyle(part).direction);
  expect(new Set(directions)).toEqual(new Set(["ltr"]));
});

test("<Tex> typesets its child, and says what is wrong with bad TeX until it is mended", async () => {
  const { container, render } = mount(<Tex>{"\\frac{1}{"}</Tex>);
  await expect.element(page.getByRole("alert")).toHaveTextContent(/<Tex>: .* is not valid TeX: \w/);
  render(<Tex>r_{1}</Tex>);
  await expect.poll(() => container.querySelector("[role=alert]")).toBeNull();
  expect(container.querySelector("math msub").textContent).toBe("r1");
});
