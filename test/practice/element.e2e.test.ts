import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright";
import { expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../support/chromium.mjs";
import { visit } from "../support/site.mjs";

const [OWN] = /^<tangency-exercise name="ball.*?<\/tangency-exercise>/ms.exec(
  readFileSync("docs/elements.md", "utf8"),
);

test("<tangency-exercise> works from disk, with the one script, for our task and for the page's own", async () => {
  const folder = mkdtempSync(join(tmpdir(), "tangency-"));
  copyFileSync("dist/element/index.js", join(folder, "tangency.js"));
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><html lang="en"><meta charset="utf-8"><script src="tangency.js"></script>
    <script>results = []; addEventListener("tangency-result", ({ detail }) => results.push(detail));</script>
    <tangency-exercise name="sphere-sphere"></tangency-exercise>${OWN}
    <tangency-exercise name="lone" question="?"><tangency-point position="0 0 0"></tangency-point></tangency-exercise>`,
  );
  const browser = await chromium.launch(launchOptions);
  onTestFinished(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const { page, problems } = await visit(browser, pathToFileURL(join(folder, "index.html")).href);
  const [ours, own, lone] = [0, 1, 2].map((i) => page.locator("tangency-exercise").nth(i));
  const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

  await press(ours, "Run");
  await ours.getByText("Not yet.").waitFor();

  await press(own, "Show hint 1 of 1");
  await press(own, "Show solution");
  const typed = (await own.locator(".tangency-exercise-solution").innerText()).replace(
    "floor)",
    "floor: any)",
  );
  // Moving it keeps the editor's own styles.
  await own.evaluate((element) => element.previousElementSibling.after(element));
  expect(await own.locator(".cm-scroller").evaluate((editor) => getComputedStyle(editor).display)).toBe(
    "flex",
  );
  await own.locator(".cm-content").fill(typed);
  await press(own, "Run");
  await own.getByText("Passed.").waitFor();

  expect(await page.evaluate("results")).toEqual([
    {
      name: "sphere-sphere",
      passed: false,
      strict: false,
      code: expect.stringContaining("Your test goes here"),
    },
    { name: "ball-and-floor", passed: true, strict: false, code: typed },
  ]);
  expect(await lone.getByRole("alert").textContent()).toContain("needs two shapes");
  expect(problems).toEqual([]);
});
