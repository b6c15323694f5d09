import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { LESSONS } from "../../scripts/course/course.mjs";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { ko as common } from "../../src/lessons/kit/ko.ts";
import { ko as ofTasks } from "../../src/practice/exercise/catalogue/ko.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { ko as ofMistakes } from "../../stories/mistakes/ko.ts";
import { phrasesNeeded, stringsIn, textsOfPreset } from "./phrases.mjs";

// A story shows one state. These read the source, and so reach what is said only after a drag.

const slotsOf = (text) => new Set(text.match(/\{\d+\}/g));

/** `mayHold` are texts that a book may have besides: single words, which the source does not tell from names. */
function expectTranslated(book, needed, mayHold = []) {
  expect(needed.length).toBeGreaterThan(0);
  expect
    .soft(
      needed.filter((english) => !Object.hasOwn(book, english)),
      "untranslated",
    )
    .toEqual([]);
  const known = new Set([...needed, ...mayHold]);
  expect
    .soft(
      Object.keys(book).filter((english) => !known.has(english)),
      "never said",
    )
    .toEqual([]);
  for (const [english, korean] of Object.entries(book)) {
    expect.soft(slotsOf(korean), english).toEqual(slotsOf(english));
    // What fills a slot is not known here, so a particle after it must have both forms.
    expect.soft(korean, english).not.toMatch(/\}([이가을를은는과와로]|으로)([ ,.]|$)/);
  }
}

test.each(LESSONS)("all that $name says has its Korean", async ({ name, folder, module }) => {
  const { presets, challenge } = (await CATALOGUE[name].load()).lesson;
  const { ko } = await import(/* @vite-ignore */ `../../src/lessons/${folder}/ko.ts`);
  const strings = stringsIn(`src/lessons/${module}`, /lessons[\\/](?!frame)[^\\/]+[\\/]/);
  const texts = [...Object.values(presets).flatMap(textsOfPreset), challenge.task, challenge.moral];
  expectTranslated(ko, phrasesNeeded(strings, texts), [...strings.all, ...Object.keys(common)]);
});

test("every exercise's task has its Korean", () => {
  const texts = Object.values(TASKS).flatMap(({ title, question, hints, strictGap = [] }) =>
    [title, question, hints, strictGap].flat(),
  );
  expectTranslated(ofTasks, texts);
});

test("all that the classic mistakes say has its Korean", () => {
  const files = readdirSync("stories/mistakes/exhibits").map((file) => `stories/mistakes/exhibits/${file}`);
  const strings = stringsIn("stories/mistakes/Verdicts.tsx", /exhibits/);
  files.push(
    "stories/mistakes/Columns.tsx",
    "stories/mistakes/motion/MotionExhibit.tsx",
    "stories/mistakes/motion/exhibits.ts",
  );
  for (const file of files) stringsIn(file, /exhibits|Player/, strings);
  const texts = Object.values(
    import.meta.glob(["../../stories/mistakes/exhibits/*", "../../stories/mistakes/motion/exhibits.ts"], {
      eager: true,
    }),
  )
    .flatMap(Object.values)
    .filter(({ preset }) => preset)
    .flatMap(({ preset, fault, mend }) => [...textsOfPreset(preset), fault, mend]);
  expectTranslated(ofMistakes, phrasesNeeded(strings, texts), strings.all);
});
