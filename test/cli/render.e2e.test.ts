import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { manifest, root } from "../package/bundle.mjs";
import { SAMPLE_2_TEXT } from "../playground/sample.ts";

const home = mkdtempSync(join(tmpdir(), "tangency-"));
afterAll(() => rmSync(home, { recursive: true }));
writeFileSync(join(home, "scene.json"), `\uFEFF${SAMPLE_2_TEXT.replaceAll("\n", "\r\n")}`);
writeFileSync(join(home, "broken.json"), "{");

const render = (...args) =>
  spawnSync(process.execPath, [join(root, manifest.bin.tangency), "render", ...args], {
    cwd: home,
    encoding: "utf8",
  });

test("the README's picture is what it says it is", () => {
  const [, args, file] = /<!-- tangency render (.*) --output (\S+) -->/.exec(
    readFileSync(join(root, "README.md"), "utf8"),
  );
  expect(render(...args.split(" "))).toMatchObject({
    status: 0,
    stderr: "",
    stdout: readFileSync(join(root, file), "utf8").replaceAll("\r\n", "\n"),
  });
});

test("a scene file is drawn to a file, with the options", () => {
  const options = ["--width", "300", "--height=200", "--theme", "dark", "--step", "1"];
  expect(render("scene.json", "--output", "scene.svg", ...options)).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "",
  });
  const svg = readFileSync(join(home, "scene.svg"), "utf8");
  expect(svg).toMatch(/^<svg [^>]*width="300" height="200"[^]*fill="#14181f"[^]*<text/);
});

test.each([
  ["is no file, and no id of a lesson's", ["obb--edge"]],
  ['has no preset "edge"', ["obb-obb--edge"]],
  ["Could not open broken.json. It is damaged", ["broken.json"]],
  ["There is no step 99", ["obb-obb--edge-edge", "--step", "99"]],
  ['--width must be a number of pixels from 50 to 10000, but is "wide"', ["obb-obb", "--width", "wide"]],
  ["Unknown option '--size'", ["obb-obb", "--size", "9"]],
  ["Give one story's id or scene file", []],
])("it writes no file, and says: %s", (message, args) => {
  expect(render(...args, "--output", "out.svg")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(home, "out.svg"))).toBe(false);
});
