import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright";
import { expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../support/chromium.mjs";
import { root } from "./bundle.mjs";

/** Runs in the page: every rule's selector, and the at-rules that are global by nature. */
function readRules(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const walk = (rule) => {
    // The theme's colours are there for the page to read. Rules that do nothing else touch nothing.
    const isTheme = (name) => name.startsWith("--tangency-");
    if (rule instanceof CSSPropertyRule && isTheme(rule.name)) return [];
    if (rule instanceof CSSStyleRule && rule.style.length > 0 && [...rule.style].every(isTheme)) return [];
    if (rule instanceof CSSStyleRule) return [rule.selectorText];
    if (rule instanceof CSSGroupingRule) return [...rule.cssRules].flatMap(walk);
    return [rule instanceof CSSKeyframesRule ? `.${rule.name}` : rule.cssText];
  };
  return [...sheet.cssRules].flatMap(walk);
}

/** A selector is scoped if what it styles has one of our classes, or lies inside something that has. */
const isScoped = (selector) => /\.tangency[^\s>+~]*($|\s*>|\s+[^\s+~])/.test(selector.trim());

/** Removes brackets from the inside out. An `:is` or `:where` of scoped selectors counts as one of our classes. */
function flatten(list) {
  const next = list.replace(/\[[^\]]*\]|:([\w-]+)\(([^()]*)\)/, (_, name, inner) =>
    /^(is|where)$/.test(name) && inner.split(",").every(isScoped) ? ".tangency" : ":other",
  );
  return next === list ? list : flatten(next);
}

const unscoped = (list) =>
  flatten(list)
    .split(",")
    .filter((selector) => !isScoped(selector));

test("the check tells scoped selectors from the rest", () => {
  expect(
    unscoped(
      ":where(.dark, a) .tangency:not([a]), .tangency-a > p, .tangency b + i, :where(.tangency:not(p *))",
    ),
  ).toEqual([]);
  expect(
    unscoped("p, :root, .tangency + p, body:has(.tangency), :not(.tangency), :is(.tangency, p) b"),
  ).toHaveLength(6);
});

test("style.css touches nothing outside a figure and fetches nothing", async () => {
  const css = readFileSync(join(root, "dist/style.css"), "utf8");
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const selectors = await (await browser.newPage()).evaluate(readRules, css);
  expect(selectors.length).toBeGreaterThan(50);
  expect(selectors.flatMap(unscoped)).toEqual([]);
  expect(css).not.toMatch(/@import|url\(/);
});
