import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { sceneOf, valuesOf } from "../../src/lessons/frame/values.ts";
import { claimsOf } from "./claims.ts";
import { faultsIn, textOf } from "./page.ts";
import { partsOf } from "./quoted.ts";

const lessons = await Promise.all(
  Object.entries(CATALOGUE).map(async ([name, entry]) => [name, (await entry.load()).lesson]),
);

describe.each(lessons)("%s", (name, lesson) => {
  test("has a claim for each case", () => {
    expect(Object.keys(claimsOf(name).cases).sort()).toEqual(Object.keys(lesson.presets).sort());
  });

  test.each(Object.keys(lesson.presets))("%s shows what its name claims", (preset) => {
    expect.hasAssertions();
    claimsOf(name).cases[preset].holds(sceneOf(lesson.presets[preset]));
  });

  test("the numbers on its page are those of its scenes", () => {
    const quotes = claimsOf(name).quotes?.((preset) => partsOf(sceneOf(lesson.presets[preset])));
    expect(faultsIn(textOf(name), quotes ?? {})).toEqual([]);
  });

  const attempt = (changes) => {
    const start = valuesOf(lesson.presets.challenge);
    expect(Object.keys(start)).toEqual(expect.arrayContaining(Object.keys(changes)));
    return lesson.challenge.check(sceneOf(lesson.presets.challenge, { ...start, ...changes }));
  };

  test("the challenge starts unsolved", () => expect(attempt({})).toBeTypeOf("string"));
  test("a near miss fails the challenge", () =>
    expect(attempt(claimsOf(name).nearMiss)).toBeTypeOf("string"));
  for (const [trick, changes] of Object.entries(claimsOf(name).falsePasses ?? {}))
    test(`the challenge is not solved by ${trick}`, () => expect(attempt(changes)).toBeTypeOf("string"));
  test("the solution solves the challenge", () => expect(attempt(claimsOf(name).solution)).toBeNull());
});
