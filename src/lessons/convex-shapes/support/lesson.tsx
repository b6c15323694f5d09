import type { ReactNode } from "react";
import { arrow, point, polygon, thick } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { cornersOf } from "../../../geometry/box.ts";
import { support, type Capsule, type Hull, type OBB, type Sphere } from "../../../geometry/index.ts";
import { mean, ORIGIN } from "../../../geometry/vector.ts";
import { Marks } from "../../../index.ts";
import { along, cross, distance, dot, scale, sub, type Vec3 } from "../../../vector.ts";
import {
  Dials,
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Preset,
  type ShapeSpec,
} from "../../frame/index.ts";
import { placed } from "../../kit/corners.ts";
import { NOISE } from "../../kit/numbers.ts";
import { finding } from "../../kit/verdicts.ts";
import { ko } from "./ko.ts";

type Solid = OBB | Sphere | Capsule | Hull;

const RADIANS = Math.PI / 180;

const solidIn = (scene: LessonState): Solid => scene.shape<Solid["kind"]>("shape");

export function directionIn(scene: LessonState): Vec3 {
  const [turn, tilt] = [RADIANS * scene.dial("turn"), RADIANS * scene.dial("tilt")];
  return [Math.cos(turn) * Math.cos(tilt), Math.sin(turn) * Math.cos(tilt), Math.sin(tilt)];
}

function coreOf(solid: Solid): Vec3[] {
  if (solid.kind === "obb") return cornersOf(solid);
  if (solid.kind === "hull") return placed(solid, solid.surface.corners);
  return solid.kind === "sphere" ? [solid.center] : [solid.start, solid.end];
}

/** Every different corner that is as far as the support point, in order round their middle. */
export function furthestIn(scene: LessonState): Vec3[] {
  const [solid, d] = [solidIn(scene), directionIn(scene)];
  const height = dot(support(solid, d), d);
  const tied = coreOf(solid)
    .map((p) => along(p, d, "radius" in solid ? solid.radius : 0))
    .filter((p, i, all) => dot(p, d) > height - NOISE && all.findIndex((q) => distance(p, q) <= NOISE) === i);
  const middle = mean(tied);
  const spoke = sub(tied[0]!, middle);
  const angle = (p: Vec3): number =>
    Math.atan2(dot(cross(spoke, sub(p, middle)), d), dot(spoke, sub(p, middle)));
  return tied.sort((p, q) => angle(p) - angle(q));
}

function Drawing({ scene }: LessonStateProps): ReactNode {
  const d = directionIn(scene);
  const p = support(solidIn(scene), d);
  const tied = furthestIn(scene);
  const marks: Mark[] = [
    { kind: "plane", tone: "muted", through: mean(tied), normal: d, radius: 1.3 },
    ...(tied.length > 2 ? [polygon(tied, "hit")] : tied.slice(1).map((end) => thick(tied[0]!, end, "hit"))),
    { ...arrow(ORIGIN, scale(d, 2.3), "b"), tex: "\\mathbf d" },
    point(p, "hit", scene.say`support`),
  ];
  return <Marks marks={marks} />;
}

const facing = (description: string, shape: ShapeSpec, turn: number, tilt: number): Preset => ({
  description,
  shapes: { shape },
  dials: {
    turn: { label: "Turn, °", value: turn, min: -180, max: 180, step: 5 },
    tilt: { label: "Towards you, °", value: tilt, min: -90, max: 90, step: 5 },
  },
  view: [0.2, 0.25, 1],
  target: [0.2, 0.2, 0],
  distance: 9,
});

const box = (degrees: number): ShapeSpec => ({
  kind: "obb",
  center: ORIGIN,
  halfSize: [1.2, 0.7, 0.6],
  rotation: [0, 0, RADIANS * degrees],
});

// prettier-ignore
const ROCK: readonly Vec3[] = [[-1.3, -0.5, 0.5], [0.2, -0.9, 0.7], [1.4, -0.3, 0.2], [0.7, 1.1, 0.3], [-0.7, 0.9, 0.4], [-0.5, -0.3, -0.9], [0.6, 0.2, -0.8]];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    box: facing("A direction, and the corner of a box that is furthest along it.", box(0), 55, 10),
    sphere: facing(
      "A sphere's furthest point lies one radius from its centre, along the direction.",
      { kind: "sphere", center: [-0.3, 0.2, 0], radius: 1.1 },
      25,
      10,
    ),
    capsule: facing(
      "A capsule's furthest point lies one radius beyond its further end.",
      { kind: "capsule", start: [-1, -0.3, 0], end: [0.9, 0.1, 0], radius: 0.6 },
      60,
      10,
    ),
    hull: facing(
      "A hull's furthest point is the corner with the largest dot product.",
      { kind: "hull", points: ROCK, position: ORIGIN, rotation: ORIGIN },
      35,
      10,
    ),
    ties: facing(
      "A direction at right angles to an edge of a box, so that the whole edge is furthest.",
      box(0),
      90,
      30,
    ),
    challenge: facing("A tilted box, and a direction to turn.", { ...box(30), draggable: false }, 70, 20),
  },
  Drawing,
  Notes: Dials,
  verdict(scene) {
    const d = directionIn(scene);
    const p = support(solidIn(scene), d);
    const { length: count } = furthestIn(scene);
    if (count === 1) return finding("One point", scene.say`Along d = ${d}, the furthest point is ${p}.`);
    return finding(
      count === 2 ? "Tied edge" : "Tied face",
      scene.say`Every pink point is as far along d. Any will do, such as ${p}.`,
    );
  },
  challenge: {
    task: "Turn the direction until a whole face of the box is furthest.",
    check(scene) {
      const { length: count } = furthestIn(scene);
      return count > 2
        ? null
        : count === 2
          ? "An edge ties, but not yet a face."
          : "One corner is further than all the rest.";
    },
    moral:
      "A face ties along its own normal, and only there. Resting contact is just that case, so ties are no rarity.",
  },
};
