import { expect, test } from "vitest";
import { explain } from "../../src/explain/index.ts";
import { aabb, capsule, ray, sphere } from "../../src/geometry/index.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { scenesOf } from "./scenes.ts";

const textOf = (prose) =>
  [prose ?? []]
    .flat()
    .map((phrase) => phrase.text ?? "")
    .join("");

/** All that a step says. Of its formula, that is the words and not the commands. */
const said = ({ sentence, title, group, bars, marks, formula }) =>
  [
    sentence,
    textOf(title),
    textOf(group),
    bars?.note ?? "",
    ...marks.map(({ label }) => label ?? ""),
    ...(formula.match(/(?<=\\(mathrm|text)\{)[^}]*/g) ?? []),
  ].join(" | ");

test.each(["random", "grid", "touching", "collapsed", "sliver"])(
  "in Korean no step says a word of English: %s",
  (family) => {
    for (const { a, b, note } of scenesOf(family, 2)) {
      const [english, korean] = [explain(a, b), explain(a, b, { messages: ko })];
      expect(english.steps.map(said).join("\n"), note).not.toMatch(/\{\w+\}|[가-힣]/);
      // Nor a slot that is unfilled, or a particle in both its forms.
      expect(korean.steps.map(said).join("\n"), note).not.toMatch(/[a-z]{3}|\{\w+\}|\([가를는와으이]\)/);
      expect(korean.steps.map(({ id }) => id)).toEqual(english.steps.map(({ id }) => id));
    }
  },
);

test("a particle suits the name or the number before it", () => {
  const sentences = (a, b) =>
    explain(a, b, { messages: ko })
      .steps.map(({ sentence }) => sentence)
      .join(" ");
  const [ball, up] = [sphere({ radius: 1 }), ray({ origin: [0, -3, 0], direction: [0, 1, 0] })];
  expect(sentences(up, ball)).toContain("반직선은 첫째 근에서 구를 맞힙니다.");
  expect(sentences(capsule({ start: [0, 0, 0], end: [0, 1, 0], radius: 1 }), ball)).toContain(
    "2므로 구와 캡슐은",
  );
  expect(sentences(ball, sphere({ radius: 2 }))).toContain("구 A와 구 B의 반지름을 이으면 3이 됩니다.");
  expect(sentences(ball, ball)).toContain("2가 됩니다.");
});

test("a partial set falls back to English, and its words stay text in a formula", () => {
  const messages = {
    lang: "de",
    explain: { labels: { gap: "Lücke_1 & 50%" }, shadows: { apart: "Lücke {gap} {typo}." } },
  };
  const { sentence, formula } = explain(
    aabb({ halfSize: [1, 1, 1] }),
    aabb({ center: [3, 0, 0], halfSize: [1, 1, 1] }),
    { messages },
  ).steps[1];
  expect(sentence).toBe("Take the x axis. Lücke 1 {typo}.");
  expect(formula).toContain(String.raw`\text{Lücke\_1 \& 50\%}`);
});
