import { expect, test, vi } from "vitest";
import { checkLocale } from "../../src/messages/locale.ts";
import { section, translate } from "../../src/messages/section.ts";

const SAMPLE = section("sample", {
  yes: "Yes",
  group: { meet: ["Verdict", "{a} meets {b}."] },
  pairs: { one: "{count} pair", other: "{count} pairs" },
});

test("what a set lacks is English, and each message knows its language", () => {
  const words = translate(SAMPLE, { lang: "he", dir: "rtl", sample: { group: { meet: ["פסק"] } } });
  expect([words.group.meet[0].text(), words.group.meet[0].language]).toEqual([
    "פסק",
    { lang: "he", dir: "rtl" },
  ]);
  expect(words.group.meet[1].language).toEqual({ lang: "en", dir: "ltr" });
  expect(words.group.meet[1].parts({ a: { name: "A" }, b: 0 })).toEqual([{ name: "A" }, " meets ", "0", "."]);
  expect(words.yes.label()).toEqual({ "aria-label": "Yes", lang: "en" });
});

test("a count takes its language's plural form", () => {
  const pairs = { one: "{count} para", few: "{count} pary", other: "{count} par" };
  const counts = (set) => [1, 2, 5].map((count) => translate(SAMPLE, set).pairs.text({ count }));
  expect(counts(undefined)).toEqual(["1 pair", "2 pairs", "5 pairs"]);
  expect(counts({ lang: "pl", sample: { pairs } })).toEqual(["1 para", "2 pary", "5 par"]);
});

test("a wrong message is reported and said in English; a wrong set is refused", () => {
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(translate(SAMPLE, { sample: { yes: 3 } }).yes.text()).toBe("Yes");
  expect(error.mock.calls).toEqual([["Messages: sample.yes must be text, but is 3."]]);
  expect(() => checkLocale("value", "ko")).toThrow(/value must be a set of messages.*"ko"/);
  expect(() => checkLocale("value", { lang: "ko_KR" })).toThrow(/value.lang must be a language tag/);
});
