// Builds one program of all the listings in each language, and holds it to the search. Needs `npm run build`.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { lineOf } from "../../dist/cli/line.js";
import { listing } from "../../dist/explain/index.js";
import { CONVEX_KINDS } from "../../dist/geometry/kinds.js";
import { batches } from "../../dist/practice/search/batches.js";
import { SEED } from "../../dist/practice/search/findCounterexample.js";
import { need } from "../support/debian.mjs";
import { LANGUAGES } from "./programs.mjs";

need(["g++", "python3", "mcs", "mono"], ["g++", "python3", "mono-mcs", "libmono-system-numerics4.0-cil"]);

// GJK has a method for each order. The other pairs' listings only swap their parameters, so these take turns.
const CASES = CONVEX_KINDS.flatMap((a, i) =>
  CONVEX_KINDS.slice(i).flatMap((b, j) => {
    const scenes = [...batches({ kinds: [a, b], strict: false, seed: SEED })].flat();
    const direct = { kinds: [a, b], scenes };
    const reversed = {
      kinds: [b, a],
      scenes: scenes.map((scene) => ({ ...scene, pair: scene.pair.toReversed() })),
    };
    return b === "hull" && !["hull", "ray", "plane"].includes(a)
      ? [direct, reversed]
      : j % 2
        ? [direct]
        : [reversed];
  }),
);
const QUESTIONS = CASES.flatMap(({ kinds, scenes }, i) =>
  scenes.map(({ pair, expected }) => ({ kinds, line: `${i} ${lineOf(pair)}`, expected })),
);

const answersOf = ([command, ...args], cwd) =>
  new Promise((resolve, reject) => {
    const done = (error, output) => (error ? reject(error) : resolve(output.trim().split(/\s+/)));
    // A program that dies breaks the pipe, and `done` says why it died.
    execFile(command, args, { cwd, maxBuffer: 1e8 }, done)
      .stdin.on("error", () => {})
      .end(QUESTIONS.map(({ line }) => `${line}\n`).join(""));
  });

void describe("every listing gets every standard scene right", { concurrency: true }, () => {
  for (const [language, { files, build, run }] of Object.entries(LANGUAGES))
    void test(language, async (context) => {
      const cwd = mkdtempSync(join(tmpdir(), "tangency-"));
      context.after(() => rmSync(cwd, { recursive: true }));
      const sources = files(CASES.map(({ kinds }) => ({ kinds, code: listing(...kinds, { language }) })));
      for (const [name, text] of Object.entries(sources)) writeFileSync(join(cwd, name), text);
      if (build) execFileSync(build[0], build.slice(1), { cwd, stdio: "inherit" });
      const answers = await answersOf(run, cwd);
      assert.equal(answers.length, QUESTIONS.length);
      const wrong = QUESTIONS.filter(({ expected }, i) => answers[i] !== String(Number(expected)));
      assert.deepEqual([...new Map(wrong.map(({ kinds, line }) => [kinds.join(" "), line]))], []);
      context.diagnostic(`${CASES.length} listings, ${QUESTIONS.length} scenes`);
    });
});
