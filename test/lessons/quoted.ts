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

/** A scene's shapes by id, with the `scene` itself and the `gap` between its first two. */
export function partsOf(scene) {
  const shapes = Object.keys(scene.preset.shapes).map((id) => [id, scene.shape(id)]);
  return { ...Object.fromEntries(shapes), scene, gap: shapes.length > 1 ? gapIn(scene) : NaN };
}

/** For a number that a page gives loosely: it may be off by this share. */
export const about = (value, share = 0.15) => ({ value, within: Math.abs(value * share) });
