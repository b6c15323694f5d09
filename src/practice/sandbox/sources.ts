// The sandbox's two programs are text, so that no bundler can rewrite them and there is no file to host.
import { MOST_DRAWN } from "../answers/drawing.ts";
import { HELPER_NAMES, HELPERS, MORE_HELPERS } from "./helpers.ts";

const FIELDS = ["distance", "depth", "time", "normal", "barycentric"];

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

/**
 * Answers `{ code, name }` with `{ fault?, log }`, and `{ scenes, keepLog }` with `{ answers, log, drawn }`. Code that
 * draws without end never answers, so once it has drawn too much that is sent ahead, as `{ ahead }`.
 */
export const WORKER = String.raw`${HELPERS}
onmessage = ({ ports: [port] }) => {
  onmessage = null;
  const reply = port.postMessage.bind(port);
  const evaluate = eval;
  let solve, log, drawn;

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

  // What imports and exports are compiled to.
  class Missing extends Error {}
  self.module = { exports: (self.exports = {}) };
  self.require = (name) => {
    if (name !== "tangency/vector") throw new Missing(name);
    return { ${HELPER_NAMES.join()}, ...${MORE_HELPERS} };
  };

  function thrown(error) {
    if (error instanceof Missing) return { type: "imports", text: describe(error.message) };
    if (!(error instanceof Error)) return { type: "throw", text: describe(error) };
    const lines = [...String(error.stack).matchAll(/solution\.js:(\d+)/g)].map((match) => Number(match[1]));
    // WebKit's stack has no lines for evaluated code, but an error from such code has a line and no file.
    if (lines.length === 0 && !error.sourceURL) lines.push(error.line);
    return { type: "throw", text: describe(error), lines };
  }

  for (const level of ["log", "info", "warn", "error", "debug", "table", "dir"]) {
    console[level] = (...parts) => {
      if (log && log.length < 100)
        log.push(parts.map((part) => (typeof part === "string" ? part : describe(part))).join(" "));
    };
  }

  function record(what, points, text) {
    if (!drawn || drawn.length > ${MOST_DRAWN}) return;
    const numbers = [points].flat(2).map((x) => (typeof x === "number" ? x : NaN));
    drawn.push([what, numbers, text === undefined ? "" : typeof text === "string" ? text : describe(text)]);
    if (drawn.length > ${MOST_DRAWN}) reply({ ahead: { log, drawn } });
  }
  self.draw = {
    point: (p, label) => record("point", [p], label),
    segment: (p, q, label) => record("segment", [p, q], label),
    arrow: (from, vector, label) => record("arrow", [from, vector], label),
    polygon: (points, label) => record("polygon", points, label),
    step: (text) => record("step", [], text),
  };

  function load(code, name) {
    try {
      const named = evaluate(code + '\n;typeof ' + name + ' === "function" && ' + name + '\n//# sourceURL=solution.js');
      const exported = self.module.exports;
      solve = [named, exported?.[name], exported?.default, exported].find((one) => typeof one === "function");
      return solve ? undefined : { type: "missing" };
    } catch (error) {
      return thrown(error);
    }
  }

  // Only numbers and lists of them go back: anything else might not cross to the page.
  function plain(value, depth) {
    if (value === null || typeof value === "boolean" || typeof value === "number") return value;
    if (typeof value !== "object" || depth === 0) return value === undefined ? value : "";
    if (Array.isArray(value)) return value.slice(0, 4).map((part) => plain(part, 0));
    return Object.fromEntries(${JSON.stringify(FIELDS)}.map((name) => [name, plain(value[name], depth - 1)]));
  }

  function answer(given) {
    try {
      const value = solve(...given);
      if (value instanceof Promise) return { type: "promise" };
      return { type: "result", value: plain(value, 2), text: log && describe(value) };
    } catch (error) {
      return thrown(error);
    }
  }

  port.onmessage = ({ data: { code, name, scenes, keepLog } }) => {
    [log, drawn] = keepLog ? [[], scenes && []] : [];
    reply(scenes ? { answers: scenes.map(answer), log, drawn } : { fault: load(code, name), log });
  };
  reply({});
};`;
