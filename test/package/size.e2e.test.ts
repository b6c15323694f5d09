import { expect, test } from "vitest";
import { bundle, gzippedKB, modulesIn } from "./bundle.mjs";

const sizeOf = (chunks) => gzippedKB(chunks.map((chunk) => chunk.code));

test("all of tangency/geometry is at most 24 kB gzipped", async ({ annotate }) => {
  const chunks = await bundle(`export * from "tangency/geometry";`);
  await annotate(`${sizeOf(chunks)} kB`);
  expect(modulesIn(chunks)).toContain("dist/geometry/intersects.js");
  expect(sizeOf(chunks)).toBeLessThanOrEqual(24);
});

test("a Figure with two shapes is at most 56 kB gzipped on top of the peers", async ({ annotate }) => {
  const chunks = await bundle(`export { Figure, OBB, Sphere } from "tangency";`);
  await annotate(`${sizeOf(chunks)} kB`);
  expect(modulesIn(chunks)).toContain("dist/figure/Figure.js");
  const extras = /node_modules\/|dist\/(lessons|practice|explain\/(methods|words|listings))/;
  expect(modulesIn(chunks).filter((module) => extras.test(module))).toEqual([]);
  expect(sizeOf(chunks)).toBeLessThanOrEqual(56);
});

test("a Figure carries the code of hulls and meshes only with their components", async () => {
  const posedIn = async (shapes) =>
    modulesIn(await bundle(`export { Figure, ${shapes} } from "tangency";`)).filter((module) =>
      /geometry\/(gjk|hull|mesh|sweep)\/|\/(drawSkin|posedHandles|readLists)\./.test(module),
    );
  expect(await posedIn("OBB, Sphere, useContact, useRaycast")).toEqual([]);
  const withHull = await posedIn("Hull");
  expect(withHull).toContain("dist/geometry/gjk/epa.js");
  expect(withHull).toContain("dist/drawing/drawSkin.js");
  expect(await posedIn("TriangleMesh")).toContain("dist/geometry/mesh/MeshTree.js");
});

test("a program that neither sweeps nor asks for a manifold carries neither", async () => {
  const modules = modulesIn(await bundle(`export { contact, intersects, sphere } from "tangency/geometry";`));
  expect(modules).toContain("dist/geometry/contact/contact.js");
  expect(modules.filter((module) => /geometry\/(sweep|manifold)\//.test(module))).toEqual([]);
});
