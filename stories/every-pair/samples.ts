import { contact, type Vec3 } from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import type { ConvexKind } from "../../src/geometry/shapes.ts";
import { add, dot, scale, unit } from "../../src/geometry/vector.ts";
import { roundAll } from "../../src/interaction/spelling.ts";
import type { ShapeSpec } from "../../src/lessons/frame/types.ts";
import { fieldsOf } from "../../src/lessons/frame/values.ts";

type Samples = {
  readonly [K in ConvexKind]: readonly [Extract<ShapeSpec, { kind: K }>, Extract<ShapeSpec, { kind: K }>];
};

/** Two of each kind, around the origin: one to stand first in a pair, and one to stand second. */
export const SAMPLES: Samples = {
  point: [
    { kind: "point", position: [0, 0.2, 0.1] },
    { kind: "point", position: [0.3, 0.4, 0] },
  ],
  segment: [
    { kind: "segment", start: [-1.2, -0.6, 0.4], end: [0.8, 0.9, -0.2] },
    { kind: "segment", start: [-0.4, 1.2, 0.5], end: [1, -0.9, 0.2] },
  ],
  ray: [
    { kind: "ray", origin: [-2.2, 1.2, 1], direction: [1, -0.45, -0.45] },
    { kind: "ray", origin: [2.2, 1.4, 1], direction: [-1, -0.55, -0.4] },
  ],
  plane: [
    { kind: "plane", normal: [0, 1, 0], distance: 0 },
    { kind: "plane", normal: [-0.35, 1, 0.1], distance: 0 },
  ],
  triangle: [
    { kind: "triangle", a: [-1.3, -0.7, 0.3], b: [1.1, -0.5, 0.1], c: [-0.1, 1.3, -0.4] },
    { kind: "triangle", a: [-0.5, -0.3, 1.1], b: [1.3, -0.6, -0.6], c: [0.1, 1.2, -0.6] },
  ],
  sphere: [
    { kind: "sphere", center: [0, 0, 0], radius: 1 },
    { kind: "sphere", center: [0.4, 0.2, 0], radius: 0.8 },
  ],
  capsule: [
    { kind: "capsule", start: [-0.8, -0.5, 0], end: [0.5, 0.6, 0], radius: 0.5 },
    { kind: "capsule", start: [0, 0.8, 0.3], end: [0.9, -0.6, 0], radius: 0.45 },
  ],
  aabb: [
    { kind: "aabb", center: [0, 0, 0], halfSize: [1, 0.7, 0.8] },
    { kind: "aabb", center: [0.4, 0.3, 0.2], halfSize: [0.7, 0.7, 0.6] },
  ],
  obb: [
    { kind: "obb", center: [0, 0, 0], halfSize: [1, 0.6, 0.6], rotation: [0.2, 0.5, 0.3] },
    { kind: "obb", center: [0.4, 0.2, 0], halfSize: [0.9, 0.5, 0.6], rotation: [0.4, -0.4, -0.5] },
  ],
  hull: [
    {
      kind: "hull",
      points: [
        [0, 1.1, 0],
        [1, 0.1, 0.3],
        [-0.3, 0, 1],
        [-1, 0.2, -0.3],
        [0.3, 0, -1],
        [0.1, -1, 0],
      ],
      position: [0, 0, 0],
      rotation: [0, 0, 0],
    },
    {
      kind: "hull",
      points: [
        [0.1, 1, 0],
        [0.9, -0.5, 0.5],
        [-0.8, -0.4, 0.7],
        [-0.7, -0.6, -0.6],
        [0.6, -0.5, -0.8],
      ],
      position: [0.4, 0.2, 0],
      rotation: [0, 0, 0],
    },
  ],
};

const POSITIONS = ["position", "start", "end", "origin", "a", "b", "c", "center"];

function moved(spec: ShapeSpec, by: Vec3): ShapeSpec {
  if (spec.kind === "plane")
    return { ...spec, distance: Number((spec.distance + dot(unit(spec.normal)!, by)).toFixed(2)) };
  const fields = Object.entries(fieldsOf(spec)).filter(([name]) => POSITIONS.includes(name));
  return {
    ...spec,
    ...Object.fromEntries(fields.map(([name, p]) => [name, roundAll(add(p as Vec3, by), 2)])),
  };
}

const ACROSS_THE_SCREEN: Vec3 = [0.9, 0.1, -0.4];

/** A first sight of a pair: side by side, with a modest overlap where they can have one, and else a clear gap. */
export function samplePair(kindA: ConvexKind, kindB: ConvexKind): [ShapeSpec, ShapeSpec] {
  const [a, b] = [SAMPLES[kindA][0], SAMPLES[kindB][1]];
  const distanceTo = (spec: ShapeSpec): number =>
    contact(makeShape(kindA, fieldsOf(a)), makeShape(kindB, fieldsOf(spec))).distance;
  const kinds = [kindA, kindB];
  const start = distanceTo(b);
  if (start === -Infinity || (start <= 0 && kinds.includes("ray"))) return [a, b];
  const way: Vec3 = kinds.includes("plane") || kinds.includes("ray") ? [0, 1, 0] : ACROSS_THE_SCREEN;
  const wanted = start < 0 ? -0.25 : 0.7;
  const slid = Array.from({ length: 80 }, (_, i) => moved(b, scale(way, i / 20)));
  return [a, slid.find((spec) => distanceTo(spec) >= wanted) ?? b];
}
