import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { makeShape } from "../../src/geometry/construct.ts";
import { intersects } from "../../src/geometry/index.ts";
import { packedIn } from "../../src/practice/playground/format/link.ts";
import { readLink } from "../../src/practice/playground/format/readLink.ts";

// A copy with no node_modules in reach, so that loading React or three.js would fail.
const home = mkdtempSync(join(tmpdir(), "tangency-"));
const main = join(home, JSON.parse(readFileSync("package.json", "utf8")).bin.tangency);
beforeAll(() => {
  for (const name of ["dist", "package.json"]) cpSync(name, join(home, name), { recursive: true });
});
afterAll(() => rmSync(home, { recursive: true }));

const tangency = (...args) => spawnSync(main, args, { cwd: home, encoding: "utf8" });
// awk starts many times faster than Node.
const spheres = (program, ...options) =>
  tangency("check", "sphere", "sphere", ...options, "--", "awk", program);
const MEET = "($1-$5)^2 + ($2-$6)^2 + ($3-$7)^2 <= ($4+$8)^2";

test("a right program passes, with CRLF, words for answers and chatter on standard error", () => {
  const { status, stdout } = spheres(
    `{ print "hm" > "/dev/stderr"; printf "%s\\r\\n", (${MEET}) ? "True" : "false" }`,
  );
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Passed: right on all [\d,]+ standard scenes/),
  ]);
});

test("only --strict finds a fixed epsilon", () => {
  const program = `{ print (${MEET} + 1e-9) }`;
  expect([spheres(program).status, spheres(program, "--strict").status]).toEqual([0, 1]);
});

test("a failure gives the scene, both answers, its line, and a link that explains it", async () => {
  // Takes the box for one that is not turned.
  const program = "{ hit = 1; for (i = 1; i <= 3; i++) if (($(i+15) - $i)^2 > $(i+3)^2) hit = 0; print hit }";
  const { status, stdout } = tangency("check", "OBB", "point", "--", "awk", program);
  expect(status).toBe(1);
  const link = /^http\S+/m.exec(stdout)[0];
  expect(link).toMatch(/^http:\/\/localhost:6006\/\?path=\/story\/playground--playground#/);
  const { shapes, explain } = await readLink(packedIn(link));
  const [a, b] = shapes.map(({ kind, fields }) => makeShape(kind, fields));
  expect(explain).toEqual(shapes.map(({ id }) => id));

  const numbers = /^Input line:\n(.*)/m.exec(stdout)[1].split(" ").map(Number);
  expect(numbers).toEqual(
    [a.center, a.halfSize, ...a.axes, b.position].flat().map((x) => expect.closeTo(x, 12)),
  );
  expect(stdout).toContain(`b.position = [${b.position.join(", ")}]`);
  const right = Number(intersects(a, b));
  expect(stdout).toMatch(new RegExp(`Your answer: +${1 - right} .*\nRight answer: ${right} `));
});

test("--playground gives the link its page", () => {
  expect(spheres("{ print 0 }", "--playground", "https://example.org/play").stdout).toContain(
    "https://example.org/play#tangency-scene=",
  );
});

test.each([
  ["could not be started: it was not found on the PATH", ["no-such-program"]],
  ["There is no shell", ["awk '{ print 1 }'"]],
  ["not an executable file", ["./package.json"]],
  [/crashed with exit status 3\.\nIts standard error:\noops/, ["sh", "-c", "echo oops >&2; exit 3"]],
  ["crashed with the signal SIGSEGV", ["sh", "-c", "kill -SEGV $$"]],
  [/This input line makes it crash:\n {2}(\S+ ){3}[2-9]/, ["awk", "$4 >= 2 { exit 1 } { print 1 }"]],
  [/too few lines: 2 answers for \d+ scenes/, ["awk", "NR < 3 { print 1 }"]],
  ["too many lines", ["awk", "{ print 1; print 1 }"]],
  ["too many lines, and was stopped", ["yes", "1"]],
  ['other text than 1 or 0: answer 1 is "$HOME;"', ["echo", "$HOME;"]],
])("says that the program %s", (message, command) => {
  const { status, stdout, stderr } = tangency("check", "sphere", "sphere", "--", ...command);
  expect([status, stdout, stderr]).toEqual([2, "", expect.any(String)]);
  expect(stderr).toMatch(message);
});

/** A launcher whose child goes on touching a file. */
const launcher = (file) => [
  "sh",
  "-c",
  `echo waiting >&2; while :; do touch ${file}; sleep 0.05; done & wait`,
];
async function expectStopped(file) {
  rmSync(join(home, file));
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(existsSync(join(home, file))).toBe(false);
}

test("a program that hangs is stopped, with what it started", async () => {
  const { status, stderr } = tangency("check", "ray", "ray", "--timeout", "1", "--", ...launcher("hung"));
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/hung: it timed out after 1 second.*\n.*\nwaiting/),
  ]);
  await expectStopped("hung");
});

test("Ctrl+C stops the program too", async () => {
  const child = spawn(main, ["check", "ray", "ray", "--", ...launcher("running")], { cwd: home });
  await expect.poll(() => existsSync(join(home, "running"))).toBe(true);
  child.kill("SIGINT");
  await once(child, "exit");
  await expectStopped("running");
});

test.each([
  ["Give a command", []],
  ['"box" is not a kind of shape', ["check", "box", "ray", "--", "true"]],
  ["Give two of the kinds", ["check", "ray", "--", "true"]],
  ["Put -- before your program", ["check", "ray", "ray", "true"]],
  ["Give your program after --", ["check", "ray", "ray", "--"]],
  ["There is no option --stict", ["check", "ray", "ray", "--stict", "--", "true"]],
  ["--timeout must be a number", ["check", "ray", "ray", "--timeout=soon", "--", "true"]],
  [
    "--playground must be a whole address",
    ["check", "ray", "ray", "--playground", "localhost:80", "--", "true"],
  ],
])("refuses a wrong command line: %s", (message, args) => {
  expect(tangency(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("--help gives the line of a pair", () => {
  const { status, stdout } = tangency("check", "plane", "obb", "--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /has 19 numbers.*1-3 +a\.normal.*4 +a\.distance.*17-19 +b\.axes\[2\].*dot\(normal, p\) = distance/s,
  );
  expect(tangency("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Exit status") });
});
