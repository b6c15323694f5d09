import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { until } from "../support/site.mjs";
import { DRIVERS } from "./drivers.mjs";
import { serveSite } from "./site.mjs";

const withBody = (body) => `function intersects(a, b) {\n${body}\n}`;
const RIGHT = `export function intersects(a: any, b: any): boolean {
  return length(sub(a.center, b.center)) <= a.radius + b.radius;
}`;

// `npm run test:browsers -- WebKit` runs one.
const chosen = process.argv.slice(2);

for (const name of chosen.length > 0 ? chosen : Object.keys(DRIVERS)) {
  void describe(name, () => {
    let browser, site;
    before(async () => {
      site = await serveSite();
      browser = await DRIVERS[name]();
    });
    after(async () => {
      site?.close();
      await browser?.close();
    });
    afterEach(async () => assert.deepEqual(await browser.evaluate(() => window.problems), []));

    /** Waits for an element, in the page or in its figure's shadow, and gives what `read` makes of it. */
    async function look(selector, read, text = "") {
      const find = `(selector, text) => {
        const root = document.querySelector("tangency-figure")?.shadowRoot ?? document;
        const found = [...root.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
        return found ? [(${read})(found)] : null;
      }`;
      let result;
      await until(
        `there is ${selector} ${text}`,
        async () => (result = await browser.evaluate(find, selector, text)),
      );
      return result[0];
    }
    const textOf = (selector, text) => look(selector, (found) => found.textContent, text);
    const middleOf = (selector, text) =>
      look(
        selector,
        (found) => {
          found.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = found.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        },
        text,
      );
    async function click(selector, text) {
      const at = await middleOf(selector, text);
      await browser.drag(at, at);
    }

    void test("a figure draws, its steps are typeset, and a shape drags", async () => {
      await browser.goto(`${site.origin}/figure.html`);
      const colours = (canvas) =>
        new Set(
          new Uint32Array(
            canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
          ),
        ).size;
      await until("it draws", async () => (await look('[data-status="drawn"] canvas', colours)) > 50);
      const heights = await look(
        "math:has(msub, msup, mfrac)",
        (math) => math.getBoundingClientRect().height,
      );
      assert.ok(heights > 10);
      await textOf('.tangency-readout[data-verdict="miss"]');
      const handle = (id) => middleOf(`.tangency-handle[data-shape="${id}"][data-handle="move"]`);
      await browser.drag(await handle("ball"), await handle("box"));
      await textOf('.tangency-readout[data-verdict="hit"]');
    });

    void test("an exercise passes, and reports errors on their lines", async () => {
      await browser.goto(`${site.origin}/exercise.html`);
      async function run(code) {
        await click(".cm-scroller");
        await browser.control("a");
        await browser.evaluate((text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          const paste = Object.defineProperty(new Event("paste", { bubbles: true }), "clipboardData", {
            value: clipboardData,
          });
          document.activeElement.dispatchEvent(paste);
        }, code);
        await click("button", "Run");
        await until("the Run has ended", () =>
          look(
            ".tangency-exercise",
            (all) => !/Run again|Running/.test(all.textContent) && !!all.querySelector("[data-result]"),
          ),
        );
        return textOf(".tangency-outcome");
      }
      assert.match(await run(RIGHT), /Passed/);
      assert.match(await run(withBody("return 1 +* 2;\n")), /Syntax error on line 2: Unexpected token '\*'/);
      assert.match(await run(`\nthrow new Error("early");\n${RIGHT}`), /on line 2: Error: early/);
      assert.match(await run(withBody("\nreturn a.no.x;")), /on line 3: TypeError/);
      assert.match(await run(withBody("return sub(a.no, b.no);")), /an error( on line 2)?: TypeError/);
      assert.match(
        await run(withBody("while (a.radius === 3);\nreturn true;")),
        /endless loop\? The figure shows/,
      );
    });

    void test("a link copies, and opens", async () => {
      await browser.goto(`${site.origin}/playground.html`);
      await click("button", "Triangle");
      await click("button", "Copy link");
      assert.match(await textOf(".tangency-notice", "the link"), /^Copied the link/);
      await click("#pasted");
      await browser.control("v");
      let link;
      await until("the link is pasted", async () => (link = await look("#pasted", (field) => field.value)));
      await browser.goto(link);
      await textOf(".tangency-notice", "Opened the link: 4 shapes");
    });
  });
}
