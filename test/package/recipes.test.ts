import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) =>
  readFileSync(new URL(`../../${path}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");
const docs = read("docs/embedding.md") + read("docs/authoring.md");
const recipes = [...docs.matchAll(/<!-- (test\/hosts\/\S+) -->\s+```\w+\n(.*?)```/gs)];

test("every host has a recipe", () => {
  const hosts = new Set(recipes.map(([, path]) => path.split("/")[2]));
  expect([...hosts]).toEqual(["docusaurus", "next", "starlight", "html", "vite"]);
});

test.each(recipes.map(([, path, code]) => [path, code]))("the recipe is %s as it is built", (path, code) => {
  expect(code).toBe(read(path));
});
