import { expect, test } from "vitest";
import { ko } from "../../src/locales/ko/index.ts";
import { SECTIONS } from "../../src/locales/sections.ts";
import { Message } from "../../src/messages/Message.ts";
import { isWording } from "../../src/messages/section.ts";

/** Every wording under a value, by its path. */
const wordings = (value, path) =>
  isWording(value)
    ? [[path, value.other ?? value]]
    : Object.entries(value ?? {}).flatMap(([key, inner]) => wordings(inner, `${path}.${key}`));

const slotsOf = (text) => new Set(text.match(/\{\w+\}/g));
const hasWords = (text) => /[a-z]{3}/.test(text.replaceAll(/\{\w+\}|\*[^*]+\*/g, ""));

test.each(SECTIONS)("every message of $name has its Korean, with the same slots", ({ name, english }) => {
  const korean = new Map(wordings(ko[name], name));
  const wanted = wordings(english, name);
  expect(new Set(korean.keys())).toEqual(new Set(wanted.map(([path]) => path)));
  for (const [path, text] of wanted) {
    expect.soft(slotsOf(korean.get(path)), path).toEqual(slotsOf(text));
    if (hasWords(korean.get(path))) expect.soft(korean.get(path), path).toMatch(/[가-힣]/);
    // What fills a slot is not known here, so a particle after it must have both forms.
    expect.soft(korean.get(path), path).not.toMatch(/\}([이가을를은는과와로]|으로)([ ,.]|$)/);
  }
});

// Authors' own sets are written against these: see docs/testing.md.
test("the keys and slots of the messages are as recorded", async () => {
  const lines = SECTIONS.flatMap(({ name, english }) =>
    wordings(english, name).map(([path, text]) =>
      [path, ...[...slotsOf(text)].sort((a, b) => a.localeCompare(b))].join(" "),
    ),
  );
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("keys.txt");
});

test("every section in the source is listed, and Korean has no other", () => {
  const sources = import.meta.glob("../../src/**/*.ts", { query: "?raw", import: "default", eager: true });
  const declared = Object.values(sources).flatMap((text) => [...text.matchAll(/\bsection\(\s*"(\w+)"/g)]);
  const names = new Set(SECTIONS.map(({ name }) => name));
  expect(new Set(declared.map(([, name]) => name))).toEqual(names);
  expect(new Set(Object.keys(ko))).toEqual(new Set([...names, "agree", "dir", "lang"]));
});

const ALL = new Message("{x}이(가) {x}을(를) {x}은(는) {x}과(와) {x}(으)로 {x}(이)므로", ko);
const after = (x) => ALL.text({ x }).replaceAll(x, "");

test.each([
  [
    "가 를 는 와 로 므로",
    ["구", "상자", "A", "B", "t", "AABB", "2", "0.25", "−4", "(1, 0, 9)", "45°", "α", "e₂"],
  ],
  ["가 를 는 와 로 므로", ["box", "ray", "floor", "point", "sphere", "구".normalize("NFD")]],
  [
    "이 을 은 과 으로 이므로",
    ["공", "평면", "M", "n", "0", "3", "1.6", "10", "200", "d²", "ε", "plane", "block"],
  ],
  ["이 을 은 과 로 이므로", ["캡슐", "L", "R", "r", "1", "0.7", "18", "구 1", "“ball”", "triangle"]],
])("the particles are %s after %j", (particles, words) => {
  for (const word of words) expect.soft(after(word), word).toBe(particles);
});

test("both forms stay after what cannot be read, and a name is never changed", () => {
  expect(after("★")).toBe("이(가) 을(를) 은(는) 과(와) (으)로 (이)므로");
  expect(new Message("{x}의", ko).text({ x: "공이(가) {x}" })).toBe("공이(가) {x}의");
});
