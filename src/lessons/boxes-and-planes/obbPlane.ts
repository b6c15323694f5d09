import { sharedSet } from "../../geometry/sharedSet.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { LessonDefinition, Preset } from "../types.ts";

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

export const lesson: LessonDefinition = {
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
      const shared = sharedSet(scene.shape("box"), scene.shape("plane"));
      if (shared?.kind !== "polygon") return "The plane cuts no polygon yet.";
      const sides = shared.points.length;
      return sides === 6 ? null : `The cut has ${sides} sides. Try standing the box on a corner, half sunk.`;
    },
    moral: "The plane crosses all six faces. A box has no more, so no cut has seven sides.",
  },
  grid: false,
};
