import { afterEach } from "vitest";
import { sharedRenderer } from "../../src/figure/renderer/sharedRenderer.ts";
import { skipDrawing } from "./skipDrawing.mjs";

// With this, React in development records a stack for each element, for a debugger: a tenth of a test's time.
Reflect.deleteProperty(console, "createTask");

// This runs for each file, and the files share a page.
if (globalThis.skipsDrawing === undefined) skipDrawing();

// The last figure to leave frees the shaders, and linking them again in software is most of a short test.
afterEach(() => {
  for (const program of sharedRenderer()?.info.programs ?? []) program.usedTimes++;
});
