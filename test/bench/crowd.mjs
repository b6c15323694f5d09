// Crowds through the real components in Chromium, beside plain react-three-fiber meshes.
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { chromium } from "playwright";
import { serve, visit } from "../package/site.mjs";
import { launchOptions } from "../support/chromium.mjs";

const FRAMES = 20;
const ROUNDS = 3;

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const bundled = async (options) =>
  (
    await build({
      bundle: true,
      write: false,
      jsx: "automatic",
      define: { "process.env.NODE_ENV": '"production"' },
      ...options,
    })
  ).outputFiles[0].text;

const playground = `import { createElement } from "react"; import { createRoot } from "react-dom/client";
  import { Playground } from "tangency/practice";
  createRoot(document.body.appendChild(document.createElement("div"))).render(createElement(Playground));`;
const pageFor = (script) =>
  `<!doctype html><link rel="stylesheet" href="/style.css"><body><script src="${script}"></script>`;
const site = await serve(
  new Map([
    ["/index.html", pageFor("/crowd.js")],
    ["/playground.html", pageFor("/playground.js")],
    ["/style.css", await bundled({ entryPoints: [local("../../dist/style.css")] })],
    ["/crowd.js", await bundled({ entryPoints: [local("crowdPage.jsx")] })],
    ["/playground.js", await bundled({ stdin: { contents: playground, resolveDir: local(".") } })],
  ]),
);
const browser = await chromium.launch(launchOptions());

async function open(path) {
  const { page, problems } = await visit(browser, site.origin + path, {
    viewport: { width: 900, height: 700 },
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

const show = (page, ...args) => page.evaluate((given) => window.show(...given), args);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const header = (...cells) => (console.log(), row(...cells), row(...cells.map((_, i) => (i ? "--:" : "---"))));
const against = (ours, other, unit) => [
  `${ours.toFixed(1)} ${unit}`,
  `${other.toFixed(1)} ${unit}`,
  `${(ours / other).toFixed(2)}×`,
];

async function moving(of, count) {
  const { page, time, heap, close } = await open("/");
  await show(page, of, 1);
  await show(page, of, 0);
  const empty = await heap();
  await show(page, of, count, true);
  const play = () => page.evaluate((frames) => window.play(frames), FRAMES);
  await play();
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const frames = () => page.evaluate(() => window.frameCount());
    const [ms, [drawCalls, played]] = await time(async () => {
      const first = await frames();
      return [await play(), (await frames()) - first];
    });
    rounds.push({ ms: ms / played, drawCalls });
  }
  await show(page, of, count);
  const result = {
    ms: median(rounds.map(({ ms }) => ms)),
    drawCalls: rounds[0].drawCalls,
    mb: (await heap()) - empty,
  };
  await close();
  return result;
}

header("Moving spheres", "Draw calls", "Plain", "A frame", "Plain", "Ratio", "Heap", "Plain", "Ratio");
for (const count of [2000, 10_000]) {
  const [ours, plain] = [await moving("tangency", count), await moving("plain", count)];
  row(
    count,
    ours.drawCalls,
    plain.drawCalls,
    ...against(ours.ms, plain.ms, "ms"),
    ...against(ours.mb, plain.mb, "MB"),
  );
}

async function comingAndGoing(of) {
  const { page, time, close } = await open("/");
  const times = { mount: { 1000: [], 10_000: [] }, unmount: { 1000: [], 10_000: [] } };
  await show(page, of, 1000);
  await show(page, of, 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const count of [1000, 10_000]) {
      times.mount[count].push((await time(() => show(page, of, count)))[0]);
      times.unmount[count].push((await time(() => show(page, of, 0)))[0]);
    }
  }
  await close();
  return times;
}

header("Work", "10,000 spheres", "1,000 spheres", "Ratio");
const [valid, invalid] = [await comingAndGoing("tangency"), await comingAndGoing("invalid")];
for (const [name, times] of [
  ["Mount", valid.mount],
  ["Unmount", valid.unmount],
  ["Report as invalid", invalid.mount],
]) {
  row(name, ...against(median(times[10_000]), median(times[1000]), "ms"));
}

const shapes = Array.from({ length: 2000 }, (_, i) => ({
  id: `s${i}`,
  kind: "sphere",
  center: [0, 0, 0],
  radius: 1,
}));
const packed = deflateSync(JSON.stringify({ format: "tangency-scene", version: 1, shapes })).toString(
  "base64url",
);
const start = performance.now();
const { page, close } = await open(`/playground.html#tangency-scene=${packed}`);
await page.locator("[data-status=drawn]").waitFor();
await page.getByText(/1,?999,?000 pairs meet/).waitFor({ timeout: 120_000 });
await page.evaluate(() => new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(shown))));
console.log(
  `\n2,000 spheres in one place open in the playground in ${((performance.now() - start) / 1000).toFixed(1)} s.`,
);
await close();

await browser.close();
site.close();
