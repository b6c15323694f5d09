// oxlint-disable import/default -- Vite gives a ?raw import its default export
// All that a sliding ball passes through is a capsule, so a test of that capsule is the truth about its sweep.
import { formatNumber } from "../../../src/explain/format.ts";
import type { Mark } from "../../../src/explain/marks.ts";
import { contact, segment, type AABB, type Capsule } from "../../../src/geometry/index.ts";
import * as frameEndsCode from "../code/frameEnds.ts";
import frameEndsSource from "../code/frameEnds.ts?raw";
import { ballAt, grown } from "../code/helpers.ts";
import * as squareCornersCode from "../code/squareCorners.ts";
import squareCornersSource from "../code/squareCorners.ts?raw";
import { PHANTOM, type Mistake } from "../mistake.ts";
import { outline } from "./spheres.ts";

export const frameEnds: Mistake<Capsule, AABB> = {
  code: frameEndsCode,
  source: frameEndsSource,
  preset: {
    description: "The path of a ball in one frame crosses a thin wall, and both of its ends are clear.",
    shapes: {
      path: { kind: "capsule", label: "path", start: [-1.8, 1, 0], end: [1.6, 1, 0], radius: 0.4 },
      wall: { kind: "aabb", label: "wall", center: [0.3, 1.2, 0], halfSize: [0.08, 1.2, 0.9] },
    },
    view: [0.2, 0.2, 1],
  },
  marksAlone: true,
  fault:
    "The capsule is all that a ball passes through in one frame, but the ball is tested only at its two ends. Drag an end into the wall: only then is it found.",
  mend: "A sweep asks about every moment of the move, so no wall is too thin and no ball too fast.",
  evidence({ start, end, radius }, wall, say) {
    const [before, after] = [start, end].map((at) =>
      formatNumber(contact(ballAt(at, radius), wall).distance),
    );
    return say`The ball's distance from the wall is ${before!} before the move, and ${after!} after it.`;
  },
  marks: ({ start, end, radius }) =>
    [start, end].map((center, i): Mark => ({
      ...PHANTOM,
      kind: "circle",
      center,
      normal: [0, 0, 1],
      radius,
      label: i === 0 ? "before" : "after",
    })),
};

export const squareCorners: Mistake<Capsule, AABB> = {
  code: squareCornersCode,
  source: squareCornersSource,
  preset: {
    description: "A ball's path clears the edge of a box, but its centre cuts the corner of the grown box.",
    shapes: {
      path: { kind: "capsule", label: "path", start: [-2.5, 1.2, 0], end: [-0.2, 3.5, 0], radius: 0.7 },
      box: { kind: "aabb", label: "box", center: [0.2, 1.1, 0], halfSize: [0.9, 0.7, 0.5] },
    },
    view: [0.06, 0.06, 1],
    projection: "orthographic",
    zoom: 0.85,
  },
  marksAlone: true,
  fault:
    "The ball's centre is cast at the box grown by the radius, whose square corners reach too far. Drag the path round the box: beside a face the test is right.",
  mend: "Sweeping the ball itself is casting its centre at a box with rounded edges and corners.",
  evidence: ({ start, end, radius }, box, say) =>
    say`The centre comes within ${formatNumber(Math.max(0, contact(segment({ start, end }), box).distance))} of the box, and the radius is ${formatNumber(radius)}.`,
  marks: ({ start, end, radius }, box) => [
    ...outline(grown(box, radius)).map((edge) => ({ ...edge, ...PHANTOM })),
    { ...PHANTOM, kind: "arrow", start, end },
  ],
};
