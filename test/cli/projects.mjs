// Writes a project in each language, and checks it solved and with a fault. Needs `npm run build`.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { need } from "../support/debian.mjs";

need(["g++", "python3", "mcs", "mono"], ["g++", "python3", "mono-mcs", "libmono-system-numerics4.0-cil"]);

const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const tangency = (cwd, ...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [main, ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, text: stdout + stderr }),
    ),
  );

// Each fault takes a box's half size for its full size, and draws and prints as it goes.
const PROJECTS = {
  cpp: [
    "engine.cpp",
    /(?<=closestPointAabb\(.*\{\n)/,
    'draw::step("mine"); draw::point(box.center, "centre"); std::fprintf(stderr, "hello\\n"); return closestOnAABB({box.center, box.halfSize * 0.5f}, point.position);\n',
  ],
  csharp: [
    "Engine.cs",
    /(?<=ClosestPointAabb\(.*\n.*\{\n)/,
    'Draw.Step("mine"); Draw.Point(box.Center, "centre"); Console.WriteLine("hello"); box.HalfSize /= 2;\n',
  ],
  python: [
    "engine.py",
    /(?<=def closest_point_aabb\(.*\n)/,
    '    draw.step("mine"); draw.point(box.center, "centre"); print("hello"); box = AABB(box.center, box.half_size / 2)\n',
  ],
};

void describe("a project", { concurrency: 2 }, () => {
  for (const [language, [file, place, fault]] of Object.entries(PROJECTS))
    void test(language, async (context) => {
      const cwd = mkdtempSync(join(tmpdir(), "tangency project "));
      context.after(() => rmSync(cwd, { recursive: true }));
      const [solved, report] = [join(cwd, "solved"), join(cwd, "solved", "tangency-report.html")];
      async function expectCheck(folder, status, pattern) {
        const result = await tangency(folder, "check");
        assert.match(result.text, pattern);
        assert.equal(result.status, status, result.text);
      }

      await tangency(cwd, "init", language, "stubs");
      await expectCheck(
        join(cwd, "stubs"),
        1,
        /✗ {2}1\/26 closestPointPlane\n\nWhich point.*signed-distance/,
      );

      await tangency(cwd, "init", language, "solved", "--solved");
      const source = readFileSync(join(solved, file), "utf8");
      writeFileSync(join(solved, file), source.replace(place, fault));
      await expectCheck(
        solved,
        1,
        /✓ {2}2\/26.*✗ {2}3\/26.*half the size.*printed:\nhello\n.*tangency-report/s,
      );
      assert.match(readFileSync(report, "utf8"), /mine.*centre/);

      writeFileSync(join(solved, file), `${source}\n)`);
      await expectCheck(solved, 2, new RegExp(`${file}.*the build failed`, "s"));

      writeFileSync(join(solved, file), source);
      await expectCheck(solved, 0, /✓ 26\/26.*Passed: all 26 stages/s);
      assert.equal(existsSync(report), false);
    });
});
