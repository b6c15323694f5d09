import { expect, onTestFinished, test, vi } from "vitest";
import { page } from "vitest/browser";
import * as T from "../../src/index.ts";
import { renderToSvg } from "../../src/svg/index.ts";
import { drawn, drawPixels, mount } from "../support/browser.tsx";

/** The picture on white, small enough that a pixel's shift does not count. */
function thumbnail(image) {
  // By halves, and from pixels: an SVG drawn small would keep its thin lines.
  const smallest = [800, 400, 200, 100, 50].reduce((larger, width) => {
    const context = new OffscreenCanvas(width, width / 2).getContext("2d");
    Object.assign(context, { fillStyle: "white" }).fillRect(0, 0, width, width / 2);
    context.drawImage(larger, 0, 0, width, width / 2);
    return context.canvas;
  }, image);
  return [...smallest.getContext("2d").getImageData(0, 0, 50, 25).data];
}

async function imageOf(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await image.decode();
  return image;
}

const sum = (list) => list.reduce((total, each) => total + each, 0);
const ink = (pixels) => sum(pixels.map((channel) => 255 - channel));
/** How much of their ink two pictures do not share. */
const difference = (p, q) => sum(p.map((channel, i) => Math.abs(channel - q[i]))) / (ink(p) + ink(q));

const [O, P, Q] = [
  [0, 0, 0],
  [2, 1, 0],
  [0, 2, 1],
];
const SHAPES = {
  segment: <T.Segment start={P} end={Q} />,
  ray: <T.Ray origin={P} direction={[-1, 0, 0]} />,
  plane: <T.Plane normal={[0.2, 1, 0.3]} distance={0.5} />,
  triangle: <T.Triangle a={O} b={P} c={Q} />,
  sphere: <T.Sphere center={P} radius={1.7} />,
  capsule: <T.Capsule start={O} end={P} radius={0.6} />,
  obb: <T.OBB center={[1, 0, 0]} halfSize={[1, 0.5, 1]} rotation={[0.3, 0.5, 0]} />,
  hull: <T.Hull points={[O, P, Q, [1, 0, 2]]} />,
  mesh: <T.TriangleMesh vertices={[O, P, Q, P, Q, [3, 3, 0]]} />,
};

test.each(Object.keys(SHAPES))("WebGL and SVG paint a %s in a ball alike", async (kind) => {
  drawPixels();
  const figure = (
    <T.Figure height={300} marks={false}>
      <T.Sphere radius={1} />
      {SHAPES[kind]}
    </T.Figure>
  );
  const { container } = mount(<div style={{ width: 602 }}>{figure}</div>);
  await drawn(container);
  const svg = await renderToSvg(figure, { width: 600, height: 300 });
  const vectors = thumbnail(await imageOf(new Blob([svg], { type: "image/svg+xml" })));
  expect(difference(thumbnail(container.querySelector("canvas")), vectors)).toBeLessThan(0.1);
});

async function saved(format) {
  const url = vi.spyOn(URL, "createObjectURL").mockClear();
  const click = vi
    .spyOn(HTMLAnchorElement.prototype, "click")
    .mockClear()
    .mockImplementation(() => {});
  onTestFinished(() => void vi.restoreAllMocks());
  await page.getByRole("button", { name: "Save the picture" }).click();
  await page.getByRole("button", { name: `Save as ${format}` }).click();
  await expect.poll(() => click.mock.calls.length).toBe(1);
  const [blob] = url.mock.calls[0];
  return { name: click.mock.contexts[0].download, blob, image: await imageOf(blob) };
}

const labelled = (more) => (
  <div style={{ width: 402 }}>
    <T.Figure description="Two balls, just apart?" height={200}>
      <T.Sphere radius={1} label="A long name" />
      <T.Label position={[3, 0, 0]} tex="r_1 + r_2" />
      {more}
    </T.Figure>
  </div>
);

test("Save gives the same picture as SVG, and as PNG at 300 pixels to the inch, named after the figure", async () => {
  drawPixels();
  await drawn(mount(labelled()).container);
  await expect.poll(() => document.querySelector(".tangency-label math")).not.toBeNull();
  const [svg, png] = [await saved("SVG"), await saved("PNG")];
  expect([svg.name, png.name]).toEqual(["two-balls-just-apart.svg", "two-balls-just-apart.png"]);
  expect(await svg.blob.text()).toMatch(/<title>Two balls[^]*A long name[^]*>r</);
  expect([svg.image.width, png.image.width]).toEqual([400, 1250]);
  expect(difference(thumbnail(svg.image), thumbnail(png.image))).toBeLessThan(0.05);
});

test("a PNG keeps an author's own mesh", async () => {
  drawPixels();
  const own = (
    <mesh position={[1.5, 0, 0]}>
      <boxGeometry args={[2, 2, 2]} />
      <meshBasicMaterial color="black" />
    </mesh>
  );
  await drawn(mount(labelled(own)).container);
  const [svg, png] = [await saved("SVG"), await saved("PNG")];
  expect(ink(thumbnail(png.image))).toBeGreaterThan(2 * ink(thumbnail(svg.image)));
});
