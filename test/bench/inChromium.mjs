// What the benchmarks that run in a browser share.
import { build } from "esbuild";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright";
import { launchOptions } from "../support/chromium.mjs";
import { serve, visit } from "../support/site.mjs";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));

async function bundled(path) {
  const define = { "process.env.NODE_ENV": '"production"' };
  const built = await build({
    entryPoints: [local(path)],
    bundle: true,
    write: false,
    jsx: "automatic",
    define,
  });
  return built.outputFiles[0].text;
}

/** Calls `run` with a function that opens a page of this script, built against dist/. */
export async function withScript(script, run) {
  const site = await serve(
    new Map([
      [
        "/index.html",
        '<!doctype html><link rel="stylesheet" href="/style.css"><body><script src="/page.js"></script>',
      ],
      ["/style.css", await bundled("../../dist/style.css")],
      ["/page.js", await bundled(script)],
    ]),
  );
  const browser = await chromium.launch(launchOptions);
  try {
    await run((address = "", options) => open(browser, `${site.origin}/${address}`, options));
  } finally {
    await browser.close();
    site.close();
  }
}

async function open(browser, url, { draws = true } = {}) {
  const { page, problems } = await visit(browser, url, {
    draws,
    viewport: { width: 1000, height: 760 },
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    1000 *
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  return {
    page,
    /** The processor time of the page's main thread, in ms, with what `work` returned. */
    time: async (work) => {
      const before = await busy();
      const result = await work();
      return [(await busy()) - before, result];
    },
    heap: async () => {
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
      return (usedSize + backingStorageSize) / 1e6;
    },
    close: async () => {
      if (problems.length > 0) throw new Error(problems.join("\n"));
      await page.close();
    },
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function header(...cells) {
  console.log();
  row(...cells);
  row(...cells.map((_, i) => (i ? "--:" : "---")));
}
