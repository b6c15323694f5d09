import { expect } from "vitest";
import { cornersOf, toBoxFrame } from "../../../src/geometry/box.ts";
import { sharedSet } from "../../../src/geometry/sharedSet.ts";
import { reaches, signedDistance } from "../../../src/lessons/foundations/measures.ts";
import { dot } from "../../../src/vector.ts";
import { expectQuoted, gapIn } from "../quoted.ts";

function workedExample(scene) {
  const [box, sheet] = [scene.shape("box"), scene.shape("plane")];
  expectQuoted(
    [toBoxFrame(box, sheet.normal), box.halfSize],
    [
      [0.6, 0.8, 0],
      [1.25, 0.75, 1],
    ],
  );
  expectQuoted(
    [reaches(box, sheet.normal), signedDistance(sheet, box.center), gapIn(scene)],
    [[0.75, 0.6, 0], 2, 0.65],
  );
}

const cuts = (sides, cornersBelow) => ({
  word: "Crossing",
  holds(scene) {
    const [box, sheet] = [scene.shape("box"), scene.shape("plane")];
    expect(sharedSet(box, sheet).points).toHaveLength(sides);
    expect(cornersOf(box).filter((corner) => signedDistance(sheet, corner) < 0)).toHaveLength(cornersBelow);
  },
});

export const cases = {
  apart: { word: "Separate", holds: workedExample },
  "turned-axes": { word: "Separate", holds: workedExample },
  triangle: cuts(3, 1),
  quadrilateral: cuts(4, 2),
  pentagon: cuts(5, 3),
  challenge: cuts(4, 2),
};

export const solution = { box_rotation_x: 0.6, box_center_y: 0 };
// A pentagon.
export const nearMiss = { box_rotation_x: 0.6, box_center_y: 0.45 };

export function quotes(of) {
  const { box, plane, gap } = of("apart");
  const scores = toBoxFrame(box, plane.normal);
  const [r, unturned] = [dot(scores, box.halfSize), dot(plane.normal, box.halfSize)];
  return {
    "the axes score": [scores, box.halfSize, scores.map((score, i) => score * box.halfSize[i]), r],
    "The centre is": [signedDistance(plane, box.center), gap],
    "r would be": [unturned, r - unturned],
  };
}

export const falsePasses = {
  "a flat box in the plane": { box_center_y: 0, box_halfSize_y: 0, box_rotation_z: 0 },
};
