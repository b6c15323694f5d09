// Every story's picture. After a change that is meant, look at the reference pictures and run this with --update.
import { composeStories } from "@storybook/react-vite";
import { expect, test, vi } from "vitest";
import { outlineOf } from "../../src/drawing/outline.ts";
import { svgDocument } from "../../src/drawing/svg/markup.ts";
import { paint } from "../../src/drawing/svg/paint.ts";
import { colorIn } from "../../src/drawing/svg/palette.ts";
import { TONES } from "../../src/drawing/tones.ts";
import { whenReady } from "../../src/svg/renderToSvg.tsx";
import { boundsOf, pathsIn } from "./read.ts";

// The docs pages need a document as they load, and are not drawn here.
vi.mock("@storybook/addon-docs/blocks", () => ({}));

const STORIES = Object.values(import.meta.glob("../../stories/**/*.stories.tsx", { eager: true }))
  .flatMap((file) => Object.values(composeStories(file)))
  // This one has a canvas of its own, and no figure.
  .filter(({ id }) => id !== "reference-intersection-provider--in-your-own-canvas");

const REFERENCES =
  `sphere-sphere--overlapping sphere-plane--circle obb-obb--edge-edge plane-plane--crossing ray-box--slabs
  moller-trumbore--own-coordinates gjk--flat epa--solid swept-sphere--edge bounding-volumes--hull capsules--slide
  vector-projection--along`.split(/\s+/);

/** A mesh of a thousand triangles or more, or a crowd. */
const LARGE = /^((bvh|broad-phase|reference-triangle-mesh)--|octree--four-methods)/;
const [WIDTH, HEIGHT] = [700, 400];
const light = (css) => colorIn("light", css);

function look({ stage, figure }) {
  const picture = stage.picture();
  const sheet = paint(picture);
  const shapes = figure.registry.members().filter(({ shown, shape }) => shown && shape);
  return {
    svg: svgDocument(sheet, figure.description, light),
    texts: sheet.texts,
    shapes: shapes.map(({ id, color, shape, passive }) => ({
      id,
      passive,
      colors: [color, TONES.hit].map(light),
      pixels: outlineOf(shape).points.map((p) => picture.view.project(p)),
    })),
  };
}

const boxOf = ({ at: [x, y], width, size }) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - 0.8 * size,
  bottom: y + 0.2 * size,
});
const overlap = (p, q, slack = 0) =>
  p.left < q.right + slack &&
  q.left < p.right + slack &&
  p.top < q.bottom + slack &&
  q.top < p.bottom + slack;
const isWithin = ({ left, top, right, bottom }) =>
  left >= 0 && top >= 0 && right <= WIDTH && bottom <= HEIGHT;

test("the reference pictures are of stories", () => {
  expect(STORIES.map(({ id }) => id)).toEqual(expect.arrayContaining(REFERENCES));
});

test.each(STORIES.map((Story) => [Story.id, Story]))(
  "%s has its shapes in the frame, and its labels apart",
  async (id, Story) => {
    const drawing = whenReady(<Story />, { width: WIDTH, height: HEIGHT }, look);
    if (Story.parameters.problem) return expect(drawing).rejects.toThrow(Story.parameters.problem);
    const { svg, texts, shapes } = await drawing;
    const paths = pathsIn(svg);
    expect(paths.length).toBeGreaterThan(2);
    expect(svg).not.toMatch(/NaN|Infinity|var\(|color-mix/);
    expect(svg.length).toBeLessThan(LARGE.test(id) ? 120_000 : 30_000);

    for (const { id: name, colors, pixels } of shapes) {
      const own = paths
        .filter(({ color, opacity }) => colors.includes(color) && opacity >= 0.05)
        .flatMap(({ trails }) => trails);
      // A plane has no points of its own.
      const place = boundsOf(
        pixels.length > 0
          ? pixels
          : [
              [0, 0],
              [WIDTH, HEIGHT],
            ],
      );
      expect
        .soft(
          own.some((trail) => overlap(boundsOf(trail), place, 2)),
          `${name} is drawn`,
        )
        .toBe(true);
      expect.soft(isWithin(place), `${name} is in the frame`).toBe(true);
    }
    const boxes = texts.map(boxOf);
    expect(boxes.filter((box) => !isWithin(box))).toEqual([]);
    expect(boxes.filter((box, i) => boxes.slice(0, i).some((other) => overlap(box, other)))).toEqual([]);
    if (REFERENCES.includes(id)) await expect(svg).toMatchFileSnapshot(`references/${id}.svg`);
    return undefined;
  },
);
