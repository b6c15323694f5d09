import { expect, test } from "vitest";
import { bundle, gzippedKB, modulesIn } from "./bundle.mjs";

// The limits are there to catch accidents, such as a figure that takes in the lessons.

const sizeOf = (chunks) => gzippedKB(chunks.map((chunk) => chunk.code));

test("all of tangency/geometry is at most 30 kB gzipped", async ({ annotate }) => {
  const chunks = await bundle(`export * from "tangency/geometry";`);
  await annotate(`${sizeOf(chunks)} kB`);
  expect(modulesIn(chunks)).toContain("dist/geometry/intersects.js");
  expect(sizeOf(chunks)).toBeLessThanOrEqual(30);
});

test("a Figure with two shapes is at most 72 kB gzipped on top of the peers, and its vector painter 12", async ({
  annotate,
}) => {
  const chunks = await bundle(`export { Figure, OBB, Sphere } from "tangency";`);
  const painter = chunks.filter(({ isDynamicEntry }) => isDynamicEntry);
  const first = chunks.filter((chunk) => !painter.includes(chunk));
  await annotate(`${sizeOf(first)} kB, and ${sizeOf(painter)} kB`);
  expect(modulesIn(first)).toContain("dist/figure/Figure.js");
  expect(modulesIn(painter)).toContain("dist/drawing/svg/paint.js");
  const extras = /node_modules\/|dist\/(lessons|practice|explain\/(methods|words|listings))/;
  expect(modulesIn(chunks).filter((module) => extras.test(module))).toEqual([]);
  expect(sizeOf(first)).toBeLessThanOrEqual(72);
  expect(sizeOf(painter)).toBeLessThanOrEqual(12);
});

test("a program that asks only whether shapes meet carries neither sweeps nor manifolds", async () => {
  const modules = modulesIn(await bundle(`export { intersects, sphere } from "tangency/geometry";`));
  expect(modules).toContain("dist/geometry/intersects.js");
  expect(modules.filter((module) => /geometry\/(sweep|manifold)\//.test(module))).toEqual([]);
});
