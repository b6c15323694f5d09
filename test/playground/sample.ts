import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const samplePath = (name) => fileURLToPath(new URL(`samples/${name}`, import.meta.url));
export const SAMPLE_TEXT = readFileSync(samplePath("version-1.json"), "utf8").replaceAll("\r", "");
export const SAMPLE_LINK = readFileSync(samplePath("version-1.link"), "utf8").trim();
export const SAMPLE_2_TEXT = readFileSync(samplePath("version-2.json"), "utf8").replaceAll("\r", "");
export const SAMPLE_2_LINK = readFileSync(samplePath("version-2.link"), "utf8").trim();
export const SAMPLE_3_TEXT = readFileSync(samplePath("version-3.json"), "utf8").replaceAll("\r", "");
export const SAMPLE_3_LINK = readFileSync(samplePath("version-3.link"), "utf8").trim();

/** The first sample as today's playground saves it, with whatever view it was given. */
export const SAMPLE_SAVED = { ...JSON.parse(SAMPLE_TEXT), version: 3, camera: expect.any(Object) };

export const sceneText = (shapes, more = {}) =>
  JSON.stringify({ format: "tangency-scene", version: 1, shapes, ...more });

export const crowd = (count) =>
  Array.from({ length: count }, (_, i) => ({
    kind: "sphere",
    center: [i % 20, Math.floor(i / 400), Math.floor(i / 20) % 20],
    radius: 0.3,
  }));
