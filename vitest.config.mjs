import react from "@vitejs/plugin-react";
import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import { launchOptions } from "./test/support/chromium.mjs";
import { mouseCommands } from "./test/support/mouse.mjs";

const EVERY_STORY = "test/stories/*.browser.test.tsx";

/** Files share their modules, since loading them again for each would take longer than most tests do. */
const project = (name, include, { exclude = [], ...more } = {}) => ({
  name,
  include: [include],
  exclude: ["**/node_modules/**", "test/hosts/**", ...exclude],
  isolate: false,
  maxWorkers: 2,
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 10 } },
  ...more,
});

const inChromium = (name, include, exclude) => ({
  plugins: [react()],
  // Runs side by side need a dependency cache each.
  cacheDir: process.env.VITE_CACHE,
  // Scanned up front: a dependency found in mid-run reloads the page under a test.
  optimizeDeps: {
    entries: ["src/**/*.{ts,tsx}", "stories/**/*.stories.tsx", "test/**/*.browser.test.tsx"],
    include: ["react/jsx-dev-runtime"],
  },
  test: project(name, include, {
    exclude,
    sequence: { groupOrder: 1 },
    setupFiles: ["test/support/browserSetup.ts"],
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      viewport: { width: 1100, height: 900 },
      provider: playwright({ launchOptions }),
      instances: [{ browser: "chromium" }],
      commands: mouseCommands,
    },
  }),
});

export default defineConfig({
  test: {
    // react-three-fiber says this of its own clock, once for every canvas.
    onConsoleLog: (log) => !log.includes("Clock: This module has been deprecated"),
    projects: [
      {
        test: project("unit", "test/**/*.test.{ts,tsx}", {
          exclude: ["**/*.{browser,e2e,storybook}.test.*", "test/calibration/**"],
        }),
      },
      inChromium("browser", "test/**/*.browser.test.tsx", [EVERY_STORY]),
      { test: project("e2e", "test/**/*.e2e.test.ts") },
      inChromium("stories", EVERY_STORY),
      { test: project("storybook", "test/**/*.storybook.test.ts") },
      { test: project("calibration", "test/calibration/*.test.ts", { testTimeout: 3_600_000 }) },
    ],
  },
});
