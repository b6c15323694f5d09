import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) =>
  readFileSync(new URL(`../../${path}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");
const recipes = [...read("docs/embedding.md").matchAll(/<!-- (test\/hosts\/\S+) -->\s+```\w+\n(.*?)```/gs)];

test("every host has a recipe", () => {
  const hosts = new Set(recipes.map(([, path]) => path.split("/")[2]));
  expect([...hosts]).toEqual(["docusaurus", "next", "starlight", "html"]);
});

test.each(recipes.map(([, path, code]) => [path, code]))("the recipe is %s as it is built", (path, code) => {
  expect(code).toBe(read(path));
});
