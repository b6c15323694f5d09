// Runs journeys.mjs in Firefox and WebKit. Playwright cannot drive Debian's builds, and both need a display for WebGL.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { need } from "../support/debian.mjs";

const GRAPHICS = ["libgl1-mesa-dri", "libegl1", "libgles2", "libgl1", "libglx-mesa0", "libpci3"];
need(
  ["firefox-esr", "WebKitWebDriver", "xvfb-run", "xauth"],
  ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", ...GRAPHICS],
);

const journeys = fileURLToPath(new URL("journeys.mjs", import.meta.url));
const command = [process.execPath, "--test-reporter=spec", journeys, ...process.argv.slice(2)];
const { status } = spawnSync("xvfb-run", ["-a", "-s", "-screen 0 1400x1100x24", ...command], {
  stdio: "inherit",
});
process.exitCode = status ?? 1;
