// Builds and checks the harnesses of docs/check.md with the commands given there. Needs `npm run build`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { need } from "../support/debian.mjs";

need(["g++", "python3"], ["g++", "python3"]);

const docs = readFileSync(new URL("../../docs/check.md", import.meta.url), "utf8");
const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

for (const [language, file] of Object.entries({ cpp: "sphere-obb.cpp", python: "ray_plane.py" })) {
  const [, code, commands] = new RegExp(`\`\`\`${language}\n(.*?)\`\`\`\\s+\`\`\`sh\n(.*?)\`\`\``, "s").exec(
    docs,
  );

  function check(context, source) {
    const cwd = mkdtempSync(join(tmpdir(), "tangency-"));
    context.after(() => rmSync(cwd, { recursive: true }));
    writeFileSync(join(cwd, file), source);
    const runs = commands
      .trim()
      .split(/\r?\n/)
      .map((line) => {
        const [command, ...args] = line
          .split(" ")
          .flatMap((word) => ({ npx: process.execPath, tangency: main })[word] ?? word);
        return spawnSync(command, args, { cwd, encoding: "utf8" });
      });
    return runs.find(({ status }) => status !== 0) ?? runs.at(-1);
  }

  void test(`${language}: the right test passes`, (context) => {
    const { status, stdout, stderr } = check(context, code);
    assert.equal(status, 0, stdout + stderr);
    assert.match(stdout, /^Passed/);
  });

  void test(`${language}: < in place of <= fails on a touch`, (context) => {
    const { status, stdout, stderr } = check(context, code.replace(" <= ", " < "));
    assert.equal(status, 1, stdout + stderr);
    assert.match(stdout, /Right answer: 1 \(they touch/);
  });
}
