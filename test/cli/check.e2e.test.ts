import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { intersects } from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { packedIn } from "../../src/practice/playground/format/link.ts";
import { readLink } from "../../src/practice/playground/format/readLink.ts";
import { launchOptions } from "../support/chromium.mjs";
import { visit } from "../support/site.mjs";

// A copy with no node_modules in reach, so that loading React or three.js would fail.
const home = mkdtempSync(join(tmpdir(), "tangency-"));
const main = join(home, JSON.parse(readFileSync("package.json", "utf8")).bin.tangency);
beforeAll(() => {
  for (const name of ["dist", "package.json"]) cpSync(name, join(home, name), { recursive: true });
});
afterAll(() => rmSync(home, { recursive: true }));

const tangency = (...args) => spawnSync(process.execPath, [main, ...args], { cwd: home, encoding: "utf8" });
const node = (code) => [process.execPath, "--eval", code];
/** A program that runs `body` for each line, with its numbers as `n` and its index as `i`. */
const forLines = (body) =>
  node(`fs.readFileSync(0, "utf8").split("\\n").filter(Boolean).map((line) => line.split(" ").map(Number))
    .forEach((n, i) => { ${body} })`);
const spheres = (body, ...options) =>
  tangency("check", "sphere", "sphere", ...options, "--", ...forLines(body));
const MEET = "(n[0]-n[4])**2 + (n[1]-n[5])**2 + (n[2]-n[6])**2 <= (n[3]+n[7])**2";
/** Windows has no signals, process groups or executable bit. */
const onPosix = test.skipIf(process.platform === "win32");

onPosix("the file runs as a program", () => expect(spawnSync(main, ["--help"]).status).toBe(0));

test("a right program passes, with CRLF, words for answers and chatter on standard error", () => {
  const { status, stdout } = spheres(
    `i || console.error("hm"); console.log(${MEET} ? "True\\r" : "false\\r")`,
  );
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Passed: right on all [\d,]+ standard scenes/),
  ]);
});

test("only --strict finds a fixed epsilon", () => {
  const body = `console.log(${MEET} + 1e-9)`;
  expect([spheres(body).status, spheres(body, "--strict").status]).toEqual([0, 1]);
});

test("a failure gives the scene, both answers, its line, and a link that explains it", async () => {
  // Takes the box for one that is not turned.
  const program = forLines("console.log([0, 1, 2].every((k) => Math.abs(n[k + 15] - n[k]) <= n[k + 3]))");
  const { status, stdout } = tangency("check", "OBB", "point", "--", ...program);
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

test("--query reads numbers, and --report draws what the program drew, as text", async () => {
  const program =
    forLines(`const v = [0, 1, 2].map((k) => n[k + 4] - n[k]), depth = n[3] + n[7] - Math.hypot(...v);
    console.error("draw step <img src=x onerror=alert(1)>\\ndraw arrow", ...n.slice(0, 3), ...v, "</script>");
    console.error("draw step last\\ndraw point 1 2\\n<b>depth</b>", depth);
    console.log(depth < 0 ? "0" : "1 " + -depth)`);
  const { status, stdout } = tangency(
    "check",
    "sphere",
    "sphere",
    "--query",
    "penetration",
    "--report",
    "r.html",
    ...program,
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /depth: -.*wrong sign.*could not be drawn: draw point 1 2.*printed:\n<b>depth<\/b> [\d.]+\n\n/s,
  );

  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const { page, problems } = await visit(browser, pathToFileURL(join(home, "r.html")).href);
  const figure = page.locator("tangency-figure").first();
  for (const text of ["</script>", /^yours: −/, /^right: /]) await figure.getByText(text).waitFor();
  expect(await page.locator("output").first().textContent()).toBe(
    "Step 1 of 2: <img src=x onerror=alert(1)>",
  );
  await page.getByLabel("Your step").fill("2");
  await figure.getByText("</script>").waitFor({ state: "hidden" });
  await page.locator(".tangency-explanation").waitFor();
  expect([await page.locator("main > pre b, img").count(), problems]).toEqual([0, []]);
});

test.each([
  [
    ["ray", "obb", "--query", "raycast", ...forLines("console.log(1)")],
    "printed other text than 0, or 1 distance",
  ],
  [["obb", "ray", "--query", "raycast", "x"], "raycast takes a ray first"],
  [["obb", "obb", "--report", "engine.cpp", "x"], "--report must name an .html file"],
  [[], "This folder has no tangency.json"],
])("a query or a project that cannot be checked gives the cause (%#)", (args, cause) =>
  expect(tangency("check", ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) }),
);

test("init overwrites nothing, and a missing compiler is named", () => {
  const folder = join(home, "mine");
  expect(tangency("init", "cpp", folder).status).toBe(0);
  writeFileSync(join(folder, "engine.cpp"), "my work");
  expect(tangency("init", "cpp", folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already has engine.cpp"),
  });
  expect(readFileSync(join(folder, "engine.cpp"), "utf8")).toBe("my work");
  const { status, stderr } = spawnSync(process.execPath, [main, "check"], {
    cwd: folder,
    encoding: "utf8",
    env: { PATH: folder },
  });
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("none of these is installed, or on the PATH: g++, clang++, cl"),
  ]);
});

test("the program and its options may follow without --, which PowerShell drops", () => {
  const { status, stdout } = tangency("check", "ray", "ray", "--timeout", "9", ...forLines("console.log(0)"));
  expect([status, stdout]).toEqual([1, expect.stringContaining("Found a counterexample")]);
});

test("--playground gives the link its page", () => {
  expect(spheres("console.log(0)", "--playground", "https://example.org/play").stdout).toContain(
    "https://example.org/play#tangency-scene=",
  );
});

function expectTrouble(message, command) {
  const { status, stdout, stderr } = tangency("check", "sphere", "sphere", "--", ...command);
  expect([status, stdout, stderr]).toEqual([2, "", expect.any(String)]);
  expect(stderr).toMatch(message);
}

test.each([
  ["could not be started: it was not found on the PATH", ["no-such-program"]],
  ["There is no shell", ["node test.js"]],
  [
    /crashed with exit status 3\.\nIts standard error:\noops/,
    node("console.error('oops'); process.exitCode = 3"),
  ],
  [
    /This input line makes it crash:\n {2}(\S+ ){3}[2-9]/,
    forLines("if (n[3] >= 2) process.exit(1); console.log(1)"),
  ],
  [/too few lines: 2 answers for \d+ scenes/, forLines("if (i < 2) console.log(1)")],
  ["too many lines", forLines("console.log(1); console.log(1)")],
  ["too many lines, and was stopped", node("setInterval(() => console.log('1\\n'.repeat(1e5)))")],
  ['other text than 1 or 0: answer 1 is "$HOME;"', [...node("console.log(process.argv[1])"), "$HOME;"]],
])("says that the program %s", expectTrouble);

onPosix.each([
  ["not an executable file", ["./package.json"]],
  ["crashed with the signal SIGKILL", node("process.kill(process.pid, 'SIGKILL')")],
])("says that the program %s", expectTrouble);

function script(name, text, mode = 0o755) {
  writeFileSync(join(home, name), text, { mode });
  return [`./${name}`];
}

test("says that a batch file needs a shell", () =>
  expectTrouble("cmd /c ./run.bat", script("run.bat", "@echo 1", 0o644)));

onPosix.each([
  ["its path leads through a file", ["./package.json/test"]],
  ["its #! line ends in CRLF", script("direct", `#!${process.execPath}\r\n`)],
  ["its #! line ends in CRLF", script("by-env", "#!/usr/bin/env node\r\n")],
  ["the interpreter in its line #!/no/such was not found", script("lost", "#!/no/such\n")],
])("says that %s", expectTrouble);

onPosix("says that the program exited while its child held the pipe", () => {
  const program = node(
    `child_process.spawn(process.execPath, ["--eval", "setTimeout(() => {}, 9e3)"], { stdio: "inherit" }).unref()`,
  );
  const { status, stderr } = tangency("check", "ray", "ray", "--timeout", "1.5", ...program);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("exited, but a process that it started kept its output open"),
  ]);
});

/** A launcher whose child goes on touching a file. */
const launcher = (file) =>
  node(`console.error("waiting");
    child_process.spawnSync(process.execPath, ["--eval", "setInterval(() => fs.writeFileSync('${file}', ''), 50)"])`);
async function expectStopped(file) {
  rmSync(join(home, file));
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(existsSync(join(home, file))).toBe(false);
}

test("a program that hangs is stopped, on POSIX with what it started", async () => {
  const { status, stderr } = tangency("check", "ray", "ray", "--timeout", "1", "--", ...launcher("hung"));
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/hung: it timed out after 1 second.*\n.*\nwaiting/),
  ]);
  if (process.platform !== "win32") await expectStopped("hung");
});

onPosix("Ctrl+C stops the program too", async () => {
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
  ["Give your program after the two kinds", ["check", "ray", "ray", "--"]],
  ["Unknown option '--stict'.", ["check", "ray", "ray", "--stict", "--", "true"]],
  ["Option '--strict' does not take an argument.", ["check", "ray", "ray", "--strict=yes", "--", "true"]],
  ["Option '--timeout <value>' argument missing.", ["check", "ray", "ray", "--timeout", "--", "true"]],
  ["--timeout must be a number", ["check", "ray", "ray", "--timeout=soon", "--", "true"]],
  [
    "--playground must be a whole address",
    ["check", "ray", "ray", "--playground", "localhost:80", "--", "true"],
  ],
])("refuses a wrong command line: %s", (message, args) => {
  expect(tangency(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("render names the peers that it lacks", () => {
  expect(tangency("render", "obb-obb")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("npm install react"),
  });
});

test("--help gives the line of a pair", () => {
  const { status, stdout } = tangency("check", "plane", "obb", "--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /has 19 numbers.*1-3 +a\.normal.*4 +a\.distance.*17-19 +b\.axes\[2\].*dot\(normal, p\) = distance/s,
  );
  expect(tangency("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Exit status") });
});
