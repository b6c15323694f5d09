import { cornersOf, edgesOfBox, type Box } from "../../../geometry/box.ts";
import type { Plane } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import { signedDistance } from "../../foundations/measures.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { ko } from "./ko.ts";

// This turn gives the box the axes (0.8, 0.6, 0) and (−0.6, 0.8, 0), which are easy to dot by hand.
const EDGE_DOWN: Vec3 = [0, 0, Math.atan2(3, 4)];
const CORNER_DOWN: Vec3 = [0.7, 0, 0.55];

const boxAt = (height: number, rotation: Vec3): Preset["shapes"] => ({
  box: { kind: "obb", label: "box", center: [0, height, 0], halfSize: [1.25, 0.75, 1], rotation },
  plane: { kind: "plane", label: "plane", normal: [0, 1, 0], distance: 0 },
});

const low: Vec3 = [0.25, 0.2, 1];
// From higher up, and on a step with few marks, the cut shows its shape.
const cut = { view: [0.3, 0.7, 1], step: 1, zoom: 1 } as const;

/** The cut has a corner on each edge that passes through the plane, and at each corner of the box that is in it. */
export function sidesOfCut(box: Box, plane: Plane): number {
  if (Math.min(...box.halfSize) <= NOISE) return 0;
  const side = (p: Vec3): number => {
    const s = signedDistance(plane, p);
    return Math.abs(s) <= NOISE ? 0 : Math.sign(s);
  };
  const crossing = edgesOfBox(box).filter(([p, q]) => side(p) * side(q) < 0);
  return crossing.length + cornersOf(box).filter((p) => side(p) === 0).length;
}

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    apart: {
      description: "A turned box that hangs clear of a level plane.",
      shapes: boxAt(2, EDGE_DOWN),
      view: low,
    },
    "turned-axes": {
      description: "A plane's normal, measured along a turned box's own axes.",
      shapes: boxAt(2, EDGE_DOWN),
      view: [0.4, 0.3, 1],
      step: 2,
    },
    triangle: {
      description: "A plane cuts one corner off a box, in a triangle.",
      shapes: boxAt(0.8, CORNER_DOWN),
      ...cut,
    },
    quadrilateral: {
      description: "A plane cuts an edge off a box, in a rectangle.",
      shapes: boxAt(0.75, EDGE_DOWN),
      ...cut,
    },
    pentagon: {
      description: "A plane with three corners of a box below it cuts a pentagon.",
      shapes: boxAt(0.38, CORNER_DOWN),
      ...cut,
    },
    challenge: {
      description: "A box to turn and lower through a plane.",
      shapes: boxAt(0.75, EDGE_DOWN),
      ...cut,
    },
  },
  challenge: {
    task: "Turn and move the box until the plane cuts a hexagon from it.",
    check(scene) {
      const sides = sidesOfCut(scene.shape("box", "obb"), scene.shape("plane", "plane"));
      if (sides < 3) return "The plane cuts no polygon yet.";
      return sides === 6
        ? null
        : scene.say`The cut has ${sides} sides. Try standing the box on a corner, half sunk.`;
    },
    moral: "The plane crosses all six faces. A box has no more, so no cut has seven sides.",
  },
  grid: false,
};
