import { dot, length } from "../../../src/vector.ts";
import { reaches, signedDistance } from "../../../src/lessons/foundations/measures.ts";
import { expectQuoted, gapIn, ROUNDED } from "../quoted.ts";

/** The centre's signed distance, the three terms of the projected radius, and the gap. */
const measures = (s, terms, gap) => (scene) => {
  const [box, sheet] = [scene.shape("box"), scene.shape("plane")];
  expectQuoted(
    [signedDistance(sheet, box.center), reaches(box, sheet.normal), gapIn(scene)],
    [s, terms, gap],
  );
};

export const cases = {
  apart: {
    word: "Separate",
    holds(scene) {
      const { normal, distance } = scene.shape("plane");
      measures(2, [0.6, 0.6, 0], 0.8)(scene);
      expectQuoted([normal, distance, scene.shape("box").halfSize], [[-0.6, 0.8, 0], -1.2, [1, 0.75, 0.5]]);
    },
  },
  "projected-radius": { word: "Separate", holds: measures(1.6, [0.48, 0.6, 0.18], 1.6 - 1.26) },
  crossing: { word: "Crossing", holds: measures(0.7, [0.6, 0.6, 0], -0.5) },
  "touching-corner": { word: "Touching", holds: measures(1.26, [0.48, 0.6, 0.18], 0) },
  level: { word: "Separate", holds: measures(1.5, [0, 0.75, 0], 0.75) },
  challenge: {
    word: "Separate",
    holds(scene) {
      const { halfSize } = scene.shape("box");
      expectQuoted([Math.max(...halfSize), length(halfSize)], [1, 1.35], ROUNDED);
    },
  },
};

export const solution = { plane_normal_x: 0.6, plane_normal_y: 0.8, plane_distance: -0.35 };
// Not tilted enough.
export const nearMiss = { plane_normal_x: 0.28, plane_normal_y: 0.96, plane_distance: -0.15 };

export function quotes(of) {
  const terms = ({ box, plane }) => plane.normal.map((part, i) => Math.abs(part) * box.halfSize[i]);
  const r = ({ box, plane }) => dot(plane.normal.map(Math.abs), box.halfSize);
  const s = ({ box, plane }) => signedDistance(plane, box.center);
  const [apart, corner, crossing] = [of("apart"), of("projected-radius"), of("crossing")];
  const [{ normal: n, distance: d }, { center, halfSize }] = [apart.plane, apart.box];
  return {
    "of the centre: s =": [dot(n, center), -d, s(apart), n, halfSize, terms(apart), r(apart)],
    "The centre is": [s(apart), r(apart), apart.gap],
    "this box gets r =": [n[0] * halfSize[0], n[1] * halfSize[1], dot(n, halfSize)],
    "all three count:": [terms(corner), r(corner)],
    "up until s is": s(of("touching-corner")),
    "With s =": [s(crossing), r(crossing), -crossing.gap],
    "With n =": [of("level").plane.normal, r(of("level"))],
  };
}
