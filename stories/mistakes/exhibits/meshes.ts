// oxlint-disable import/default -- Vite gives a ?raw import its default export
import { dashed, point, thin } from "../../../src/explain/draw.ts";
import { edgesOfBox } from "../../../src/geometry/box.ts";
import type { Segment, TriangleMesh } from "../../../src/geometry/index.ts";
import { along, distance, normalize, sub } from "../../../src/vector.ts";
import * as code from "../code/firstTriangle.ts";
import source from "../code/firstTriangle.ts?raw";
import { hitDistance, leavesAlong } from "../code/leaves.ts";
import { PHANTOM, type Mistake } from "../mistake.ts";

/** The leaf at which the faulty test stops. */
const firstFound = (shot: Segment, mesh: TriangleMesh) =>
  leavesAlong(shot, mesh)
    .map((leaf) => ({ ...leaf, t: hitDistance(shot, leaf.triangle) }))
    .find(({ t }) => t < Infinity);

const RAMP = [-2, 0, 1.3, -2, 0, -1.3, 3, 1, 0];
const WALL = [-0.4, 0.32, 0.8, -0.4, 0.32, -0.8, -0.4, 1.9, 0];

export const firstTriangle: Mistake<Segment, TriangleMesh> = {
  code,
  source,
  preset: {
    description: "A shot passes through a wall that stands on a long ramp, and ends short of the ramp.",
    shapes: {
      shot: { kind: "segment", label: "shot", start: [-3, 0.8, 0], end: [0.7, 0.8, 0] },
      mesh: {
        kind: "triangleMesh",
        vertices: [...RAMP, ...WALL],
        indices: [0, 1, 2, 3, 4, 5],
        position: [0, 0, 0],
        rotation: [0, 0, 0],
      },
    },
    view: [-0.4, 0.4, 1],
  },
  fault:
    "It takes the first triangle that it hits for the nearest. Tilt the shot up, clear of the ramp, and it finds the wall.",
  mend: "It goes on until the next box starts beyond its best hit.",
  marksAlone: true,
  evidence(shot, mesh, say) {
    const found = firstFound(shot, mesh);
    if (!found) return "The shot's ray hits no triangle.";
    return say`It enters a box at t = ${found.enter}, and stops with a hit at t = ${found.t}. The range is ${distance(shot.start, shot.end)}.`;
  },
  marks(shot, mesh) {
    const found = firstFound(shot, mesh);
    if (!found) return [];
    const at = along(shot.start, normalize(sub(shot.end, shot.start)), found.t);
    return [
      ...edgesOfBox(found.box).map(([start, end]) => thin(start, end, "muted")),
      ...(code.faulty(shot, mesh) ? [] : [dashed(shot.end, at, PHANTOM.tone)]),
      point(at, PHANTOM.tone, "found first"),
    ];
  },
};
