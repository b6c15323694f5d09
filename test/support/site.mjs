// Serves a folder on loopback and opens its pages in Chromium, noting whatever a good guest must not do.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { skipDrawing } from "./skipDrawing.mjs";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

/** `source` is a folder, or a Map from path to content. */
export async function serve(source, headers = {}) {
  const read = (path) =>
    source instanceof Map ? source.get(path) : readFile(join(source, normalize(path))).catch(() => undefined);
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(
      /\/$/,
      "/index.html",
    );
    const body = await read(path);
    if (body === undefined) return response.writeHead(path.startsWith("/favicon.") ? 204 : 404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => (server.closeAllConnections(), server.close()),
  };
}

/**
 * Opens a page whose errors, policy violations and requests to other origins collect in `problems`.
 * Its canvases stay blank unless it `draws`.
 */
export async function visit(browser, url, { draws = false, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
  if (!draws) await page.addInitScript(skipDrawing, { andShaders: true });
  page.setDefaultTimeout(60_000);
  const problems = [];
  const requests = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      console.error(`${event.violatedDirective} blocked ${event.blockedURI}`),
    ),
  );
  await page.route(
    ({ protocol, origin }) => protocol.startsWith("http") && origin !== new URL(url).origin,
    (route) => (problems.push(`request to ${route.request().url()}`), route.abort()),
  );
  await page.goto(url);
  return { page, problems, requests };
}

/** Polls until `condition` holds. */
export async function until(what, condition) {
  const deadline = Date.now() + 60_000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting until ${what}.`);
    await new Promise((retry) => setTimeout(retry, 50));
  }
}

function holdsPicture(canvas) {
  if (globalThis.skipsDrawing) return canvas.closest("[data-status=drawn]") !== null;
  if (!canvas.width || !canvas.height) return false;
  const copy = new OffscreenCanvas(64, 64).getContext("2d");
  copy.drawImage(canvas, 0, 0, 64, 64);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size > 8;
}

/** Waits for the figure's first frame, and on a page that draws, for a picture in it. */
export async function drawn(figure) {
  // A server's placeholder may be replaced in mid-scroll, so each try finds the figure anew.
  await until("the figure draws", async () => {
    await figure.evaluate((element) => element.scrollIntoView({ block: "nearest", behavior: "instant" }));
    return (
      (await figure.locator("canvas").count()) > 0 && figure.locator("canvas").first().evaluate(holdsPicture)
    );
  });
}

export const verdictIs = (figure, verdict) =>
  figure.locator(`.tangency-readout[data-verdict="${verdict}"]`).waitFor({ state: "attached" });

/** Drags one shape onto another with the real mouse. */
export async function dragOnto(figure, id, targetId) {
  const middle = async (shape) => {
    const handle = figure.locator(`.tangency-handle[data-shape="${shape}"][data-handle="move"]`);
    const { x, y, width, height } = await handle.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [from, to] = [await middle(id), await middle(targetId)];
  const { mouse } = figure.page();
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 4 });
  await mouse.up();
}
