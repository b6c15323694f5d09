import { createServer } from "node:http";
import { bundleApp } from "../support/reactPage.mjs";

const APP = `
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Messages } from "tangency";
import { ko } from "tangency/locales/ko";
import { Exercise } from "tangency/practice";
import "tangency/style.css";
const query = new URLSearchParams(location.search);
const which = query.has("task") ? { task: JSON.parse(query.get("task")) } : { name: query.get("name") };
window.results = [];
const exercise = <Exercise {...which} reveal={!query.has("homework")} onResult={(result) => results.push(result)} />;
const spoken = query.has("ko") ? <Messages value={ko}>{exercise}</Messages> : exercise;
createRoot(document.querySelector("main")).render(<StrictMode>{spoken}</StrictMode>);
`;

const page = (
  isDark,
) => `<!doctype html><html lang="en" data-theme="${isDark ? "dark" : "light"}"><title>Exercise</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><link rel="stylesheet" href="/app.css">
<body style="background: ${isDark ? "#14181f" : "white"}"><main></main><script type="module" src="/app.js"></script></html>`;

// The policy that docs/practice.md asks of a host.
const POLICY =
  "script-src 'self' 'unsafe-inline' 'unsafe-eval'; worker-src blob:; style-src 'self' 'unsafe-inline'";

/** Serves one exercise, at /?name=…, from a minified bundle on a loopback port, and notes every request. */
export async function serveExercises() {
  const files = new Map(await bundleApp("app", APP));
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    requests.push(pathname);
    const file = files.get(pathname);
    const type = !file ? "html" : pathname.endsWith(".css") ? "css" : "javascript";
    // Open to all origins, so that only the sandbox stands between learner code and this server.
    response.writeHead(200, {
      "content-type": `text/${type}; charset=utf-8`,
      "access-control-allow-origin": "*",
      "content-security-policy": POLICY,
    });
    response.end(file ?? page(searchParams.has("dark")));
  });
  server.on("upgrade", (request, socket) => {
    requests.push(request.url);
    socket.destroy();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, close: () => server.close() };
}

/** What a learner does on that page. */
export function learnerAt(page) {
  const outcome = page.locator(".tangency-outcome");
  const type = async (code) => {
    await page.locator(".cm-content").focus();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(code);
  };
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const run = async (code) => {
    if (code) await type(code);
    await press("Run");
    await outcome.and(page.locator("[data-result]")).waitFor();
    return outcome.textContent();
  };
  const answers = () => page.locator(".tangency-answer").allTextContents();
  const drawn = () => page.locator('.tangency-figure[data-status="drawn"]').waitFor();
  return { type, press, run, answers, drawn };
}
