import { expect } from "vitest";
import { toBoxFrame } from "../../../src/geometry/box.ts";
import { closestPoint, contact, point } from "../../../src/geometry/index.ts";
import { mean } from "../../../src/geometry/vector.ts";
import { regionOf } from "../../../src/lessons/foundations/closest-point/regions.ts";
import { along, cross, distance, dot, length, normalize, sub } from "../../../src/vector.ts";
import { expectQuoted, gapIn, ROUNDED } from "../quoted.ts";

/** A case whose closest point is `q`, in the region that the readout names. */
const closest = (word, q, more = () => {}) => ({
  word,
  holds(scene) {
    const [shape, p] = [scene.shape("shape"), scene.shape("p").position];
    const { name, corners, ways } = regionOf(shape, p);
    expectQuoted(closestPoint(shape, p), q);
    expect(name).toBe(word);
    // The borders that are drawn lead straight away from the shape.
    for (const way of ways) {
      const position = along(mean(corners), way, 1);
      expectQuoted(contact(shape, point({ position })).distance, 1);
    }
    more(scene, p, shape);
  },
});

export const cases = {
  "aabb-face": closest("Face", [1.5, 0.5, 0], (_, p) => expectQuoted(p, [3, 0.5, 0])),
  "aabb-edge": closest("Edge", [1.5, 1, 0]),
  "aabb-corner": closest("Corner", [1.5, 1, -1]),
  inside: closest("Inside", [0.5, 0.25, 0]),
  obb: closest("Face", [0.1, 0.7, 0], (_, p, box) => expectQuoted(toBoxFrame(box, p), [0.5, 2, 0])),
  plane: closest("Foot", [0.3, 0.4, 0], (scene) => expectQuoted(gapIn(scene), 2)),
  segment: closest("Between the ends", [1, 0, 0]),
  "segment-end": closest("End", [2, 0, 0], (scene, p, { start, end }) => {
    expectQuoted([distance(start, end), p[0] - start[0], p[1], gapIn(scene)], [4, 5, 1.5, 1.8], ROUNDED);
  }),
  "triangle-face": closest("Face", [0.75, 0, 0.25]),
  "triangle-edge": closest("Edge", [1, 0, -0.5]),
  "triangle-corner": closest("Corner", [2, 0, 1]),
  challenge: closest("Edge", [-1.12, 0.46, 0]),
};

export const solution = { p_position_x: 0.5, p_position_y: -0.5 };
// Under the long edge, but nearer to one of its ends than to the corner opposite.
export const nearMiss = { p_position_x: 1.5, p_position_y: -0.5 };

export function quotes(of) {
  const near = (name) => closestPoint(of(name).shape, of(name).p.position);
  const [{ p, shape: box }, end] = [of("obb"), of("segment-end")];
  const local = toBoxFrame(box, p.position);
  const way = normalize(sub(end.shape.end, end.shape.start));
  const offset = sub(end.p.position, end.shape.start);
  return {
    "Above, p =": [of("aabb-face").p.position, near("aabb-face")],
    "27 regions: 6 for faces, 12 for edges, 8 for corners": [],
    "the projections are": [local, local[1], box.halfSize[1]],
    "signed distance, which is": of("plane").gap,
    "This segment is": [distance(end.shape.start, end.shape.end), dot(offset, way)],
    "endless line, and get": [length(cross(offset, way)), end.gap],
  };
}
