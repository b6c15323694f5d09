// Each browser behind the same few actions. Pointer and keys are real input, as the clipboard demands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, existsSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { onPath } from "../support/onPath.mjs";
import { until } from "../support/site.mjs";

const SIZE = { width: 1280, height: 1000 };

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    headless: false,
    defaultViewport: SIZE,
    extraPrefsFirefox: {
      "app.update.enabled": false,
      "app.normandy.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "toolkit.telemetry.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    async control(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const binary = readdirSync("/usr/lib")
    .flatMap((folder) => ["4.1", "4.0"].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find(existsSync);
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
  process.once("exit", () => driver.kill());
  driver.unref();
  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until("WebKit's driver listens", () => call("/status").catch(() => false));
  const options = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
  const session = `/session/${(await call("/session", { capabilities: { alwaysMatch: options } })).sessionId}`;
  await call(`${session}/window/rect`, SIZE);
  const act = (type, actions) => call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    drag(from, to) {
      const path = [0.5, 1].map((share) => moveTo(from.map((part, i) => part + share * (to[i] - part))));
      return act("pointer", [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        ...path,
        { type: "pointerUp", button: 0 },
      ]);
    },
    control(key) {
      const press = (type) => (value) => ({ type, value });
      const keys = ["\uE009", key];
      return act("key", [...keys.map(press("keyDown")), ...keys.toReversed().map(press("keyUp"))]);
    },
    close: () => call(session, undefined, "DELETE"),
  };
}

export const DRIVERS = { Firefox: firefox, WebKit: webkit };
