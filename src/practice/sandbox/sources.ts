// The sandbox's two programs are text, so that no bundler can rewrite them and there is no file to host.
import { HELPERS } from "./helpers.ts";

// The worker inherits this policy: it can evaluate code, and load or fetch nothing.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** Starts the worker and hands it the page's port. Learner code never runs in this frame. */
export const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, ports);
};
</script>`;

/** Answers `{ code }` with `{ fault? }`, and `{ pairs, keepLog }` with `{ answers, log }`. */
export const WORKER = String.raw`${HELPERS}
onmessage = ({ ports: [port] }) => {
  onmessage = null;
  const reply = port.postMessage.bind(port);
  const evaluate = eval;
  let solve, log, isLoading;

  function describe(value) {
    if (value instanceof Promise) return "a promise";
    if (typeof value === "function") return "a function";
    try {
      if (value instanceof Error) return String(value);
      if (typeof value !== "object" && typeof value !== "string") return String(value);
      // JSON would show NaN as null, and NaN is what a learner is most often hunting.
      const keepNaN = (_, part) => (typeof part === "number" && !isFinite(part) ? "\0" + part : part);
      return JSON.stringify(value, keepNaN).replace(/"\\u0000(.*?)"/g, "$1");
    } catch {
      return "an object";
    }
  }

  function thrown(error) {
    const stack = error instanceof Error ? String(error.stack) : "";
    const lines = [...stack.matchAll(/solution\.js:(\d+)/g)].map((match) => Number(match[1]));
    return { type: "throw", text: describe(error), lines };
  }

  for (const level of ["log", "info", "warn", "error", "debug", "table"]) {
    console[level] = (...parts) => {
      if (log && log.length < 100)
        log.push(parts.map((part) => (typeof part === "string" ? part : describe(part))).join(" "));
    };
  }

  // Only an uncaught syntax error tells its line, so loading lets its errors come here.
  onerror = (message, file, line, column, error) => {
    const fault = thrown(error);
    const isSyntax = error instanceof SyntaxError && fault.lines.length === 0;
    if (isLoading) reply({ fault: isSyntax ? { type: "syntax", text: error.message, lines: [line] } : fault });
    isLoading = false;
    return true;
  };

  function load(code) {
    isLoading = true;
    const ending = '\n;typeof intersects === "function" && intersects\n//# sourceURL=solution.js';
    solve = evaluate('"use strict";' + code + ending);
    isLoading = false;
    return typeof solve === "function" ? {} : { fault: { type: "missing" } };
  }

  function answer([a, b]) {
    try {
      const value = solve(a, b);
      return typeof value === "boolean" ? value : { type: "result", text: describe(value) };
    } catch (error) {
      return thrown(error);
    }
  }

  port.onmessage = ({ data: { code, pairs, keepLog } }) => {
    log = keepLog ? [] : undefined;
    reply(pairs ? { answers: pairs.map(answer), log } : load(code));
  };
  reply({});
};`;
