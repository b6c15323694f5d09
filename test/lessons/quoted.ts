import { expect } from "vitest";
import { contact } from "../../src/geometry/index.ts";

/** Expects numbers, or nested lists of them, to be what a page quotes. */
export function expectQuoted(actual, quoted, within = 1e-5) {
  const [found, wanted] = [[actual].flat(3), [quoted].flat(3)];
  expect(found).toHaveLength(wanted.length);
  found.forEach((value, i) =>
    expect(Math.abs(value - wanted[i]), `${value} for ${wanted[i]}`).toBeLessThan(within),
  );
}

/** For a figure that the page gives rounded. */
export const ROUNDED = 0.005;

/** The signed distance between a scene's first two shapes. */
export const gapIn = (scene) =>
  contact(
    ...Object.keys(scene.preset.shapes)
      .slice(0, 2)
      .map((id) => scene.shape(id)),
  ).distance;
