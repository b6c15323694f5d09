import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { chromium } from "playwright";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { HELPERS } from "../../src/practice/sandbox/helpers.ts";
import { launchOptions } from "../support/chromium.mjs";
import { skipDrawing } from "../support/skipDrawing.mjs";
import { learnerAt, serveExercises } from "./site.ts";

const NO_WEBGL = `const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
  return type.startsWith("webgl") ? null : getContext.call(this, type, ...rest);
};`;

let browser, site;
beforeAll(async () => {
  [browser, site] = await Promise.all([chromium.launch(launchOptions), serveExercises()]);
});
afterAll(async () => {
  await browser?.close();
  site?.close();
});

/** Only the tests that are about the figure have WebGL, and none looks at its pixels. */
async function open(
  name = "sphere-sphere",
  { query = "", hasFigure = false, before = async (_page) => {}, context = null } = {},
) {
  const page = await (context?.newPage() ?? browser.newPage({ viewport: { width: 1100, height: 800 } }));
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(hasFigure ? skipDrawing : NO_WEBGL, hasFigure ? { andShaders: true } : undefined);
  await before(page);
  await page.goto(`${site.origin}/?name=${name}${query}`);
  const learner = learnerAt(page);
  if (hasFigure) await learner.drawn();
  return { page, ...learner };
}

const RIGHT = `function intersects(a, b) {
  const v = sub(b.center, a.center);
  const radii = a.radius + b.radius;
  return dot(v, v) <= radii ** 2;
}`;
const withBody = (body) => `function intersects(a, b) {\n${body}\n}`;
const editorText = (page) => page.locator(".cm-content").innerText();

async function dragShape(page, index, [dx, dy]) {
  const handle = page.locator('.tangency-handle[data-handle="move"]').nth(index);
  await handle.hover();
  const { x, y, width, height } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
  await page.mouse.up();
}

describe("Run", () => {
  test("draws both answers, names the mistake, and steps through what the code drew", async () => {
    const { page, run, press } = await open("depth-spheres", { hasFigure: true });
    const outcome = await run(`function penetration(a, b) {
      const v = sub(b.center, a.center), depth = a.radius + b.radius - length(v);
      draw.step("<b>first</b>"); draw.arrow(a.center, v, "offset");
      draw.step("second"); draw.point(b.center, "middle"); draw.point("x");
      return depth < 0 ? null : { depth, normal: scale(normalize(v), -1) };
    }`);
    expect(outcome).toContain("normal is reversed");
    await page.getByText(/^draw point/).waitFor();
    const label = (text) => page.locator(".tangency-figure .tangency-label", { hasText: text });
    for (const text of ["Yours: ", "Right: ", "offset"]) await label(text).waitFor();
    expect(await page.locator(".tangency-trace output").textContent()).toBe("1 of 2: <b>first</b>");
    await press("Next");
    await label("middle").waitFor();
    await label("offset").waitFor({ state: "hidden" });
    expect(await run("function penetration() { return true; }")).toContain("null or { depth, normal? }");
  });

  test("keeps the start of what an endless loop drew, and says that it is cut", async () => {
    const { page, run } = await open("sphere-sphere", { hasFigure: true });
    await run(withBody("for (let i = 1; ; i++) draw.step(`round ${i}`);"));
    await page.getByText("first 1000 calls").waitFor();
    expect(await page.locator(".tangency-trace output").textContent()).toBe("1 of 1000: round 1");
  });

  test("for homework, shows the steps but no solution and no listing", async () => {
    const { page, run } = await open("obb-obb", { query: "&homework", hasFigure: true });
    await run();
    await page.locator(".tangency-step-list").waitFor();
    expect(await page.getByRole("button", { name: /Show solution|Copy/ }).count()).toBe(0);
    expect(await page.locator(".tangency-figure .tangency-code").count()).toBe(0);
  });

  test("shows the failing scene with its explanation, then a pass for the revealed solution", async () => {
    const { page, run, press, answers } = await open("obb-obb", { hasFigure: true });
    await press("Show hint 1 of 3");
    expect(await page.locator(".tangency-exercise-hint").count()).toBe(1);
    await press("Show solution");
    const solution = await page.locator(".tangency-exercise-solution").innerText();
    expect(await page.locator(".tangency-explanation").count()).toBe(0);

    expect(await run(solution.replace("cross(u, v)", "cross(u, u)"))).toContain(
      "returned true, but the shapes do not meet",
    );
    expect(await answers()).toEqual(["Yours ✗ true they meet", "Right false they do not meet"]);
    await expect.poll(() => page.locator(".tangency-sentence").textContent()).toMatch(/edge.*edge/);

    expect(await run(solution)).toMatch(/Passed. Your code was right on all [\d,]+ scenes/);
    expect((await answers())[0]).toBe("Yours ✓ false they do not meet");
  });

  test("passes the listing of an explanation, copied and pasted as it is", async () => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    onTestFinished(() => context.close());
    const { page, run } = await open("ray-triangle", { context });
    expect(await run(withBody("return true;"))).toContain("Not yet");
    await page.getByRole("button", { name: "Copy" }).click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toMatch(/^function intersects/m);
    expect(await run(await copied())).toContain("Passed");
  });

  test("never shows an old answer as current, and answers for a dragged scene", async () => {
    const { page, run, type, press, answers, drawn } = await open("sphere-sphere", { hasFigure: true });
    await run(withBody("console.log(b.center, NaN, [NaN]); return false;"));
    await drawn();
    const failing = ["Yours ✗ false they do not meet", "Right true they meet"];
    const log = () => page.locator(".tangency-exercise-data").last().textContent();
    expect(await answers()).toEqual(failing);
    const firstLog = await log();
    expect(firstLog).toMatch(/^\[[-\d,]+\] NaN \[NaN\]$/);

    await dragShape(page, 1, [-170, -110]);
    await dragShape(page, 0, [120, 60]);
    await expect
      .poll(answers)
      .toEqual([expect.stringContaining("? Was false before you moved it"), "Right false they do not meet"]);
    expect(await run()).toContain("as you moved it, your code returned false, which is right");
    expect((await answers())[0]).toBe("Yours ✓ false they do not meet");
    expect(await log()).not.toBe(firstLog);

    await press("Back to the failing scene");
    await expect.poll(answers).toEqual(failing);
    await type(RIGHT);
    await expect.poll(async () => (await answers())[0]).toContain("? Was false before your edit");
  });

  test("both answers follow a dragged hull", async () => {
    const { page, run, answers } = await open("gjk", { hasFigure: true });
    await run(withBody("return false;"));
    // The explanation loads on demand, and the view moves to make room for it.
    await page.getByText("the shapes", { exact: true }).waitFor();
    expect(await answers()).toEqual(["Yours ✗ false they do not meet", "Right true they meet"]);

    await dragShape(page, 0, [220, -110]);
    await expect
      .poll(answers)
      .toEqual([expect.stringContaining("? Was false before you moved it"), "Right false they do not meet"]);
    expect(await run()).toContain("as you moved it, your code returned false, which is right");
  });

  test("finds a fixed epsilon only when Strict is on, and says that the figure is not to scale", async () => {
    const { page, run, answers } = await open();
    expect(await run(RIGHT.replace("radii ** 2", "radii ** 2 + 1e-9"))).toContain("Passed");
    await page.getByLabel("Strict", { exact: true }).check();
    expect(await run()).toContain("Not yet");
    expect(await answers()).toEqual(["Yours ✗ true they meet", "Right false they do not meet"]);
    expect(await page.locator(".tangency-comparison-scale").textContent()).toMatch(/multiplied by 1e-\d/);
  });

  test("says what went wrong, and on which line", async () => {
    const { page, run } = await open();
    expect(await run(withBody("\nlet x = ;"))).toContain("Syntax error on line 3: Unexpected token ';'");
    expect(await page.locator(".tangency-faulty-line").textContent()).toBe("let x = ;");
    for (const [code, message] of [
      ["function intersects(a, b) {\nreturn true;", "line 2: the code ends too soon"],
      ["let x;\nx.y;", "threw an error on line 2: TypeError"],
      [`${withBody("return f(a);")}\nconst f = (s) => s.no.x;`, "on line 4 (called from line 2): TypeError"],
      [withBody("if (a.radius > 2) throw '<b>big</b>';\nreturn true;"), 'threw an error: "<b>big</b>"'],
      [withBody("if (a.radius < 2) return true;"), "returned undefined. Does every path end in a return?"],
      [`async ${RIGHT}`, "must return true or false, but it returned a promise"],
      [withBody("return 1 +* 2;"), "Syntax error on line 2: Unexpected token '*'"],
      [
        "const t: number = 1;\n\nconst t = 2;",
        "Syntax error on line 3: Identifier 't' has already been declared",
      ],
      ["type T = 1;\nconst x: T = 1;\nnope(x);", "on line 3: ReferenceError"],
      ['import { Vector3 } from "three";\nnew Vector3();', 'imports "three". Only tangency/vector'],
      ["function test() {}", "no function named intersects"],
    ])
      expect(await run(code)).toContain(message);
  });
});

describe("code as learners type it", () => {
  const MEET = "return length(sub(a.center, b.center)) <= a.radius + b.radius;";

  test("runs with types, exports and imports", async () => {
    const { run } = await open();
    for (const code of [
      `import type { Sphere } from "tangency/geometry";\nexport function intersects(a: Sphere, b: Sphere): boolean { ${MEET} }`,
      'import { distance } from "tangency/vector";\nexport default (a, b) => distance(a.center, b.center) <= a.radius + b.radius;',
    ])
      expect(await run(code)).toContain("Passed");
  });

  test("runs above the starter's helpers, with its own clamp, a trial call and a log", async () => {
    const { page, run } = await open();
    const own = `const clamp = (x) => x;\n${withBody(`if (clamp(1) !== 1) throw 0;\n${MEET}`)}
      const ball = { center: [0, 0, 0], radius: 1 };
      console.log("trial", intersects(ball, ball));\n`;
    expect(await run(own + HELPERS)).toContain("Passed");
    expect(await page.locator(".tangency-exercise-data").textContent()).toBe("trial true");
  });
});

describe("a task of one's own", () => {
  const sample = [
    { kind: "capsule", start: [0, 0, 0], end: [0, 1, 0], radius: 1 },
    { kind: "point", position: [2, 0, 0] },
  ];
  const query = `&task=${encodeURIComponent(JSON.stringify({ name: "mine", question: "Inside?", sample }))}`;
  const right = withBody(`const axis = sub(a.end, a.start), offset = sub(b.position, a.start);
    return length(sub(offset, scale(axis, clamp(dot(offset, axis) / (dot(axis, axis) || 1), 0, 1)))) <= a.radius;`);

  test("reports each Run, and its best pass is remembered", async () => {
    const { page, run } = await open("", { query });
    const done = () => page.locator(".tangency-exercise-done").allTextContents();
    expect(await page.getByRole("button", { name: /hint|solution/ }).count()).toBe(0);
    await run("oops(");
    expect(await done()).toEqual([]);
    await page.getByLabel("Strict", { exact: true }).check();
    await run(right);
    await page.getByLabel("Strict", { exact: true }).uncheck();
    await run();
    expect(await page.evaluate("results")).toEqual([
      { passed: false, strict: false, code: "oops(" },
      { passed: true, strict: true, code: right },
      { passed: true, strict: false, code: right },
    ]);
    await page.reload();
    await expect.poll(done).toEqual(["✓ Done, strict too"]);
  });
});

test("in Korean, no English is left but the engine's error, which is marked", async () => {
  const { page, type } = await open("ray-triangle", { query: "&ko" });
  await type(withBody("return a.no.x;"));
  for (const name of ["힌트 보기 (1/3)", "실행"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.getByText("2번째 줄에서 오류가 발생했습니다").waitFor();
  const texts = await page.locator(".tangency-exercise").evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode;
      if (!parent.closest(".cm-editor, .tangency-figure, .tangency-exercise-data, .tangency-answer-value"))
        found.push([parent.closest("[lang]").lang, data]);
    }
    return found.filter(([, data]) => /\p{L}/u.test(data));
  });
  const others = texts.filter(([lang, text]) => lang !== "ko" || !/[가-힣]/.test(text));
  expect(others).toEqual([["en", expect.stringMatching(/^TypeError/)]]);
});

describe("the sandbox", () => {
  test("runs code only on Run, and ends an endless loop while the page goes on", async () => {
    const { page, run, type, press } = await open();
    await type(withBody("while (true) {}"));
    expect(page.frames()).toHaveLength(1);

    const started = page.waitForEvent("worker");
    await press("Run");
    const closed = (await started).waitForEvent("close");
    await page.getByText("Is there an endless loop?").waitFor();
    await closed;
    expect(page.frames()).toHaveLength(1);
    expect(await run("while (true) {}")).toContain("Is there an endless loop?");
    expect(
      await run(
        withBody("while (a.center[0] === b.center[0] && a.radius === 3);\nreturn intersects2(a, b);") +
          RIGHT.replace("intersects", "intersects2"),
      ),
    ).toMatch(/endless loop\? The figure shows that scene/);
    expect(await page.locator(".tangency-exercise-data").textContent()).toMatch(
      /center = \[(\S+),.*radius = 3\n.*center = \[\1,/s,
    );
    expect(await run(RIGHT)).toContain("Passed");
  });

  test("forgives a batch that stalls once, as on a busy machine", async () => {
    const { run } = await open();
    const stall = `let calls = 0;
      const pause = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };`;
    expect(await run(stall + RIGHT.replace("{", "{ if (calls++ < 30) pause(45);"))).toContain("Passed");
  });

  test("gives code no page, storage or network", async () => {
    const { run } = await open();
    const url = `${site.origin}/from-learner`;
    const attempts = {
      page: "parent.document",
      localStorage: "localStorage.length",
      indexedDB: "indexedDB.open('x')",
      request: `const r = new XMLHttpRequest(); r.open("GET", "${url}", false); r.send()`,
      script: `importScripts("${url}")`,
    };
    const code = `
      fetch("${url}").catch(() => {});
      import("${url}").catch(() => {});
      try { new WebSocket("${url.replace("http", "ws")}"); } catch {}
      const refused = [];
      ${Object.entries(attempts)
        .map(([name, attempt]) => `try { ${attempt}; } catch { refused.push("${name}"); }`)
        .join("\n")}
      function intersects() { throw origin + " " + refused; }`;
    expect(await run(code)).toContain(`"null ${Object.keys(attempts).join()}"`);
    expect(site.requests).not.toContain("/from-learner");
  });

  test("shows code the shapes and nothing else, and takes no verdict from it", async () => {
    const { run } = await open();
    const listening = `
      const seen = new Set();
      const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
      Object.defineProperty(MessageEvent.prototype, "data", { get() {
        JSON.stringify(data.call(this), (key, value) => (isNaN(key) && seen.add(key), value));
        return data.call(this);
      } });
      function intersects() { throw [...seen].sort().join(); }`;
    expect(await run(listening)).toContain('"center,keepLog,kind,radius,scenes"');
    expect(await run(`Array.prototype.map = () => [];\n${RIGHT}`)).toContain("broke the sandbox");
  });
});

describe("the editor", () => {
  test("keeps a draft over a reload, and Start over can be undone", async () => {
    const { page, type, press } = await open();
    await type("// my draft");
    await page.reload();
    await expect.poll(() => editorText(page)).toBe("// my draft");
    await press("Start over");
    await expect.poll(() => editorText(page)).toContain("Your test goes here");
    await page.locator(".cm-content").press("ControlOrMeta+z");
    await expect.poll(() => editorText(page)).toBe("// my draft");
  });

  test("follows another tab, so that a keystroke in the older one loses nothing", async () => {
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    const [older, newer] = [
      await open("sphere-sphere", { context }),
      await open("sphere-sphere", { context }),
    ];
    await older.type("// early");
    await expect.poll(() => editorText(newer.page)).toBe("// early");
    await newer.type("// finished");
    await expect.poll(() => editorText(older.page)).toBe("// finished");
    await older.page.locator(".cm-content").press("End");
    await older.page.keyboard.type("!");
    await newer.page.reload();
    await expect.poll(() => editorText(newer.page)).toBe("// finished!");
  });

  test("does not write over a change that it has not heard of, and Undo brings its own text back", async () => {
    const { page, type } = await open();
    await type("// mine");
    await page.evaluate(`localStorage.setItem("tangency:exercise:sphere-sphere", "// theirs")`);
    await page.keyboard.type("!");
    await expect.poll(() => editorText(page)).toBe("// theirs");
    expect(await page.evaluate(`localStorage.getItem("tangency:exercise:sphere-sphere")`)).toBe("// theirs");
    await page.getByText("Another tab changed this draft").waitFor();
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => editorText(page)).toBe("// mine!");
  });

  test("runs what it shows, even in the same instant as an edit", async () => {
    const { page, type } = await open();
    await type("// old");
    await page.locator(".cm-content").evaluate((editor) => {
      const press = (key, ctrlKey) =>
        editor.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
      press("Backspace");
      press("Enter", true);
    });
    await expect.poll(() => page.evaluate("results.map(({ code }) => code)")).toEqual(["// ol"]);
  });

  test.each([
    [
      "blocked",
      `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
    ],
    ["full", `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`],
  ])("works, and warns, when storage is %s", async (_, script) => {
    const { page, run } = await open("sphere-sphere", { before: (fresh) => fresh.addInitScript(script) });
    expect(await run(RIGHT)).toContain("Passed");
    expect(await page.getByRole("alert").textContent()).toContain("not saving your draft");
  });

  test("indents on Tab, runs on Ctrl+Enter, and lets the keyboard out", async () => {
    const { page, type } = await open();
    await type("oops");
    for (const key of ["Tab", "ControlOrMeta+Enter", "Escape", "Tab"]) await page.keyboard.press(key);
    expect(await editorText(page)).toBe("  oops");
    expect(await page.locator(":focus").textContent()).toBe("Run");
    await page.getByText("oops is not defined").waitFor();
  });

  const onEditorRequest = (answer) => (fresh) =>
    fresh.route(/\.js$/, async (route) => {
      const response = await route.fetch();
      const isEditor = (await response.text()).includes("cm-scroller");
      await (isEditor ? answer(route, response) : route.fulfill({ response }));
    });

  test("takes over from the text area in one step: named, focused, and at the same caret", async () => {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    const { page } = await open("sphere-sphere", {
      before: onEditorRequest((route, response) => arrival.then(() => route.fulfill({ response }))),
    });
    await page.locator("textarea").fill("// one three");
    for (const _ of "three") await page.keyboard.press("ArrowLeft");
    await page.evaluate(() => {
      window.seen = [];
      const note = () => {
        const name = document.querySelector(".cm-content")?.ariaLabel;
        window.seen.push({ name, textAreas: document.querySelectorAll("textarea").length });
      };
      document.addEventListener("focusin", note);
      new MutationObserver(note).observe(document.querySelector(".tangency-editor"), {
        childList: true,
        subtree: true,
      });
    });
    const name = await page.locator("textarea").getAttribute("aria-label");
    arrive();
    await page.locator(".cm-content[aria-label]:focus").waitFor();
    await page.keyboard.type("two ");
    const seen = await page.evaluate("seen");
    expect(seen).not.toEqual([]);
    expect.soft(seen).toEqual(seen.map(() => ({ name, textAreas: 0 })));
    expect(await editorText(page)).toBe("// one two three");
  });

  test("is loaded on demand, and a text area stands in if that fails", async () => {
    const { page, run } = await open("sphere-sphere", { before: onEditorRequest((route) => route.abort()) });
    await page.locator("textarea").fill(RIGHT);
    expect(await run()).toContain("Passed");
  });
});

test("Export cases saves a JSON file", async () => {
  const { page, press } = await open("ray-plane");
  const [file] = await Promise.all([page.waitForEvent("download"), press("Export cases")]);
  expect(file.suggestedFilename()).toBe("ray-plane-cases.json");
  const { cases } = JSON.parse(await readFile(await file.path(), "utf8"));
  expect(cases[0]).toMatchObject({ a: { kind: "ray" }, b: { kind: "plane" }, expected: expect.any(Boolean) });
  await page.getByLabel("Strict", { exact: true }).check();
  const [strict] = await Promise.all([page.waitForEvent("download"), press("Export cases")]);
  expect(strict.suggestedFilename()).toBe("ray-plane-strict-cases.json");
});

test.each(["light", "dark"])("axe finds nothing with everything showing, in the %s", async (scheme) => {
  const { page, run, press } = await open("ray-sphere", { query: `&${scheme}`, hasFigure: true });
  await press("Show hint 1 of 3");
  await press("Show solution");
  await run(`// A comment\n${withBody("console.log('text', 1, true);\nreturn a.no.x;")}`);
  await page.locator(".tangency-sentence").waitFor();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations } = await page.evaluate(`axe.run(".tangency-exercise")`);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});
