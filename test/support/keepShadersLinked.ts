import { afterEach } from "vitest";
import { sharedRenderer } from "../../src/figure/renderer/sharedRenderer.ts";

/** The last figure to leave frees the shaders, and linking them again in software is most of a short test. */
export function keepShadersLinked() {
  afterEach(() => {
    for (const program of sharedRenderer()?.info.programs ?? []) program.usedTimes++;
  });
}
