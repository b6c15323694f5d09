// The cases in which a query or a figure has the most work to do.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CylinderGeometry, Mesh, PlaneGeometry, TorusKnotGeometry } from "three";
import { STLExporter } from "three/examples/jsm/exporters/STLExporter.js";
import { explain } from "../../dist/explain/index.js";
import { aabb, hull, manifold, manifolds, plane, triangleMesh } from "../../dist/geometry/index.js";
import { header, row, withScript } from "./inChromium.mjs";

const meshOf = ({ attributes, index }) =>
  triangleMesh({ vertices: attributes.position.array, indices: index.array });
const shown = (ms) => (ms < 1000 ? `${Number(ms.toPrecision(2))} ms` : `${(ms / 1000).toFixed(1)} s`);

function time(name, work) {
  work();
  const start = performance.now();
  work();
  row(name, shown(performance.now() - start));
}

header("Work", "Time");
const cone = hull({ points: new CylinderGeometry(0, 1, 1, 20_000).attributes.position.array });
const floor = plane({ normal: [0, 1, 0], distance: -0.49 });
time("`manifold` of a cone of 20,000 corners on a plane", () => manifold(floor, cone));
const post = aabb({ center: [0, 0.55, 0], halfSize: [0.12, 1, 0.12] });
const tiles = meshOf(new PlaneGeometry(10, 10, 100, 100).rotateX(Math.PI / 2));
time("`manifolds` of a post sunk 0.45 in a floor of 20,000 triangles", () => manifolds(tiles, post));
const [rod, tube] = [0.9, 1].map((radius) =>
  meshOf(new CylinderGeometry(radius, radius, 10, 512, 1, true).rotateX(0.8).rotateY(0.8)),
);
time("`explain` of a slanted rod in a tube, 1,024 triangles each", () => explain(rod, tube));

/** Does some work in a page, and gives how long it took and the longest task on the way. */
async function watched(page, work) {
  await page.evaluate(() => {
    window.longest = 0;
    window.watch ??= new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
    });
    window.watch.observe({ type: "longtask" });
  });
  const start = performance.now();
  await work();
  const whole = performance.now() - start;
  await page.waitForTimeout(300);
  return `${shown(whole)}, at most ${shown(await page.evaluate(() => window.longest))} at a time`;
}

await withScript("figuresPage.jsx", async (open) => {
  const nested = await open("?nested", { draws: false });
  const said = nested.page.getByText("was not measured");
  const [mounting] = await nested.time(() =>
    nested.page
      .getByRole("button", { name: "Show" })
      .click()
      .then(() => said.waitFor()),
  );
  row("Mounting two nested meshes of 100,000 triangles", shown(mounting));
  await nested.page.locator('[data-handle="move"]').focus();
  const [moving] = await nested.time(async () => {
    await nested.page.keyboard.press("ArrowRight");
    await nested.page.waitForTimeout(200);
  });
  row("Moving one of them", shown(moving));
  await nested.close();

  const stl = new STLExporter().parse(new Mesh(new TorusKnotGeometry(1, 0.3, 4750, 100)), { binary: true });
  const folder = mkdtempSync(join(tmpdir(), "tangency-"));
  writeFileSync(join(folder, "knot.stl"), stl);
  for (const name of ["bounding-volumes", "bvh"]) {
    const { page, close } = await open(`?${name}`, { draws: false });
    await page.getByText("Open your model").waitFor();
    const opening = await watched(page, async () => {
      await page.locator("input[type=file]").setInputFiles(join(folder, "knot.stl"));
      await page.getByText("knot.stl: 950,000 triangles").waitFor();
    });
    row(`Opening 950,000 triangles in \`${name}\``, opening);
    if (name === "bounding-volumes") {
      const building = await watched(page, async () => {
        await page.getByLabel("hull").check();
        await page.getByText(/The ball (meets|misses) the hull/).waitFor();
      });
      row("Building their hull", building);
    }
    await close();
  }
  rmSync(folder, { recursive: true });
});
