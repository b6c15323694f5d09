import react from "@vitejs/plugin-react";
import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import { launchOptions } from "./test/support/chromium.mjs";
import { mouseCommands } from "./test/support/mouse.mjs";

// Runs side by side need a dependency cache each.
const cacheDir = process.env.VITE_CACHE;

const EVERY_STORY = "test/stories/*.browser.test.tsx";

const inChromium = (name, files) => ({
  plugins: [react()],
  cacheDir,
  // Scanned up front: a dependency found in mid-run reloads the page under a test.
  optimizeDeps: {
    entries: ["src/**/*.{ts,tsx}", "stories/**/*.stories.tsx", "test/**/*.browser.test.tsx"],
    include: ["react/jsx-dev-runtime"],
  },
  test: {
    name,
    ...files,
    testTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
    sequence: { groupOrder: 1 },
    setupFiles: ["test/support/noAsyncStacks.ts"],
    maxWorkers: 2,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      viewport: { width: 1100, height: 900 },
      provider: playwright({ launchOptions: launchOptions() }),
      instances: [{ browser: "chromium" }],
      commands: mouseCommands,
    },
  },
});

export default defineConfig({
  test: {
    // react-three-fiber says this of its own clock, once for every canvas.
    onConsoleLog: (log) => !log.includes("Clock: This module has been deprecated"),
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.{ts,tsx}"],
          exclude: ["**/*.{browser,e2e}.test.*", "**/node_modules/**", "test/hosts/**"],
          testTimeout: 120_000,
          maxWorkers: 2,
        },
      },
      inChromium("browser", {
        include: ["test/**/*.browser.test.tsx"],
        exclude: ["**/node_modules/**", EVERY_STORY],
      }),
      inChromium("stories", { include: [EVERY_STORY] }),
      {
        test: {
          name: "e2e",
          include: ["test/**/*.e2e.test.ts"],
          exclude: ["**/node_modules/**", "test/hosts/**"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
          sequence: { groupOrder: 2 },
          maxWorkers: 2,
        },
      },
    ],
  },
});
