import { landmarksOfShape, roundLength } from "../../drawing/extent.ts";
import type { Region } from "../../drawing/painter.ts";
import { landmarksOf, regionOf } from "../../figure/camera/framing.ts";
import { isBounded } from "../../geometry/core/coreOf.ts";
import { MAX_LENGTH } from "../../geometry/fields.ts";
import { intersects, sphere } from "../../geometry/index.ts";
import { makeShape } from "../../geometry/makeShape.ts";
import type { ConvexKind, ConvexShape } from "../../geometry/shapes.ts";
import { distance, maxAbs, type Vec3 } from "../../geometry/vector.ts";
import { tidyNumber } from "../../interaction/spelling.ts";
import type { Fields } from "../../scene/member.ts";
import { idMaker, type SavedScene, type SceneShape } from "./scene.ts";

/** Gives a point near the new shape's place, and a length, both in units that suit the scene. */
type Template = (at: (x: number, y: number, z: number) => Vec3, size: (length: number) => number) => Fields;

const GEM: readonly Vec3[] = [
  [0, 0.8, 0],
  [0.7, 0.1, 0.2],
  [-0.2, 0, 0.7],
  [-0.7, 0.1, -0.2],
  [0.2, 0, -0.7],
  [0.1, -0.7, 0],
];

const TEMPLATES: Readonly<Record<ConvexKind, Template>> = {
  point: (at) => ({ position: at(0, 0, 0) }),
  segment: (at) => ({ start: at(-0.7, -0.4, 0), end: at(0.7, 0.4, 0) }),
  ray: (at) => ({ origin: at(0, 0, 0), direction: [1, 0.2, 0] }),
  plane: (at) => ({ normal: [0, 1, 0], distance: at(0, -0.5, 0)[1] }),
  triangle: (at) => ({ a: at(-0.8, -0.5, 0.2), b: at(0.8, -0.5, 0.2), c: at(0, 0.8, -0.2) }),
  sphere: (at, size) => ({ center: at(0, 0, 0), radius: size(0.7) }),
  capsule: (at, size) => ({ start: at(0, -0.5, 0), end: at(0, 0.5, 0), radius: size(0.4) }),
  aabb: (at, size) => ({ center: at(0, 0, 0), halfSize: [size(0.7), size(0.5), size(0.5)] }),
  obb: (at, size) => ({
    center: at(0, 0, 0),
    halfSize: [size(0.7), size(0.4), size(0.5)],
    rotation: [0, 0.5, 0.3],
  }),
  hull: (at, size) => ({
    points: GEM.map(([x, y, z]): Vec3 => [size(x), size(y), size(z)]),
    position: at(0, 0, 0),
    rotation: [0, 0, 0],
  }),
};

const STEPS = [0, 2, -2, 4, -4, 6, -6];
/** Places to try, the nearest first. Depth counts for more, because shapes in a row hide each other. */
const OFFSETS = STEPS.flatMap((x) => [0, 2, 4].flatMap((y) => STEPS.map((z): Vec3 => [x, y, z]))).sort(
  (p, q) => Math.hypot(p[0], 1.5 * p[1], 2.5 * p[2]) - Math.hypot(q[0], 1.5 * q[1], 2.5 * q[2]),
);

/** The size of a template, from its middle to its furthest point. */
const TEMPLATE_SIZE = 0.8;

/** The round length that makes a new shape as large as a middling one, or else as points are far apart. */
function unitFor(landmarks: readonly Region[][], middle: Vec3): number {
  const sizes = landmarks.map((own) => regionOf(own).radius).filter((size) => size > 0);
  const [first, ...rest] = landmarks.flat();
  const gaps = rest.map(({ center }) => distance(center, first!.center)).filter((gap) => gap > 0);
  const middling = sizes.sort((p, q) => p - q)[(sizes.length - 1) >> 1];
  const spacing = gaps.length > 0 ? 10 ** Math.floor(Math.log10(Math.min(...gaps))) : 1;
  const wanted = middling === undefined ? spacing : middling / TEMPLATE_SIZE;
  // Beside large coordinates a tiny shape would be lost in rounding.
  return Math.min(roundLength(1.5 * Math.max(wanted, 1e-9 * maxAbs(middle))) || 1, MAX_LENGTH / 100);
}

/** A free place near the middle of the scene, in multiples of a `unit` that suits it. */
function freePlace(shapes: readonly ConvexShape[]): { place: Vec3; unit: number } {
  const bounded = shapes.filter(isBounded);
  const landmarks = shapes.map(landmarksOfShape);
  const whole = regionOf(landmarksOf(landmarks.flat(), shapes));
  const unit = unitFor(landmarks, whole.center);
  const limit = MAX_LENGTH / unit - 10;
  const inUnits = (length: number): number => Math.max(-limit, Math.min(limit, Math.round(length / unit)));
  const middle = whole.center.map(inUnits);
  const places = OFFSETS.map(([x, y, z]): Vec3 => [middle[0]! + x, middle[1]! + y, middle[2]! + z]);
  const isFree = ([x, y, z]: Vec3): boolean => {
    const room = sphere({ center: [x * unit, y * unit, z * unit], radius: unit });
    return !bounded.some((shape) => intersects(room, shape));
  };
  const above: Vec3 = [middle[0]!, inUnits(whole.center[1] + whole.radius) + 2, middle[2]!];
  return { place: places.find(isFree) ?? above, unit };
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("");

/** A shape to add: in sight, of a fitting size, clear of the others, and with a name of its own. */
export function newShape(kind: ConvexKind, { shapes }: SavedScene): SceneShape {
  const { place, unit } = freePlace(shapes.map((shape) => makeShape(shape.kind, shape.fields)));
  const size = (length: number): number => tidyNumber(length * unit);
  const at = (x: number, y: number, z: number): Vec3 => [
    size(place[0] + x),
    size(place[1] + y),
    size(place[2] + z),
  ];
  return {
    id: idMaker(shapes.map(({ id }) => id))(kind),
    kind,
    label: LETTERS.find((letter) => !shapes.some(({ label }) => label === letter)),
    fields: TEMPLATES[kind](at, size),
  };
}
