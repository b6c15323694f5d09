import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { chromium } from "playwright";
import { onPath } from "./onPath.mjs";

// The headless shell opens a page in half the time, since it draws no toolbar round it.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

const installed = () => NAMES.map(onPath).find(Boolean) ?? [chromium.executablePath()].find(existsSync);

const run = (command, ...args) =>
  spawnSync(command, args, { stdio: "inherit", timeout: 600_000 }).status === 0;

function download() {
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright/package.json"));
  run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  return installed();
}

function fromApt() {
  if (process.getuid?.() !== 0) return undefined;
  if (!run("apt-get", "update", "-qq")) return undefined;
  // One at a time, because not every distribution has the second.
  for (const name of ["chromium", "chromium-headless-shell"]) run("apt-get", "install", "-y", "-qq", name);
  return installed();
}

function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, and there is no such file.`);
  const path = chosen || (installed() ?? fromApt() ?? download());
  if (path) return path;
  throw new Error(
    "The tests need Chromium and could not obtain it. Install Chromium or Chrome " +
      "(`npx playwright install chromium` or `sudo apt-get install chromium`), or set CHROME_PATH to its executable.",
  );
}

/** Chromium is looked for only when it is launched, so the Node tests run without it. */
export const launchOptions = {
  get executablePath() {
    return findChromium();
  },
  args: QUIET,
};
