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

test("a Figure with two shapes is at most 72 kB gzipped on top of the peers", async ({ annotate }) => {
  const chunks = await bundle(`export { Figure, OBB, Sphere } from "tangency";`);
  await annotate(`${sizeOf(chunks)} kB`);
  expect(modulesIn(chunks)).toContain("dist/figure/Figure.js");
  const extras = /node_modules\/|dist\/(lessons|practice|explain\/(methods|words|listings))/;
  expect(modulesIn(chunks).filter((module) => extras.test(module))).toEqual([]);
  expect(sizeOf(chunks)).toBeLessThanOrEqual(72);
});

test("a program that asks only whether shapes meet carries neither sweeps nor manifolds", async () => {
  const modules = modulesIn(await bundle(`export { intersects, sphere } from "tangency/geometry";`));
  expect(modules).toContain("dist/geometry/intersects.js");
  expect(modules.filter((module) => /geometry\/(sweep|manifold)\//.test(module))).toEqual([]);
});
