import { expect, test } from "vitest";
import { bundle, gzippedKB, modulesIn } from "./bundle.mjs";

const sizeOf = (chunks) => gzippedKB(chunks.map((chunk) => chunk.code));

test("all of tangency/geometry is at most 12 kB gzipped", async ({ annotate }) => {
  const chunks = await bundle(`export * from "tangency/geometry";`);
  await annotate(`${sizeOf(chunks)} kB`);
  expect(modulesIn(chunks)).toContain("dist/geometry/intersects.js");
  expect(sizeOf(chunks)).toBeLessThanOrEqual(12);
});

test("a Figure with two shapes is at most 40 kB gzipped on top of the peers", async ({ annotate }) => {
  const chunks = await bundle(`export { Figure, OBB, Sphere } from "tangency";`);
  await annotate(`${sizeOf(chunks)} kB`);
  expect(modulesIn(chunks)).toContain("dist/figure/Figure.js");
  const extras = /node_modules\/|dist\/(lessons|practice|explain\/(methods|words|listings))/;
  expect(modulesIn(chunks).filter((module) => extras.test(module))).toEqual([]);
  expect(sizeOf(chunks)).toBeLessThanOrEqual(40);
});
