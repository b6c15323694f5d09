// Where each candidate axis comes from, in the order in which the methods try them.
import { axesOf, edgesOfBox, type Box } from "../../geometry/box.ts";
import type { Triangle } from "../../geometry/shapes.ts";
import { areParallel } from "../../geometry/tolerance.ts";
import { dot, facing, least, length, midpoint, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Message } from "../../messages/Message.ts";
import type { StepContext } from "../context.ts";
import { polygon, thick } from "../draw.ts";
import { sidesOf } from "../flat.ts";
import type { Mark } from "../marks.ts";
import { directionsOf } from "../routines/triangle.ts";
import type { Slots, Template } from "../phrases.ts";
import { XYZ, type AxisIndex } from "../xyz.ts";
import type { Words } from "../words/index.ts";
import { middleOf } from "./axisPlacement.ts";

import { AXIS_NAMES, sectionOf } from "./views.ts";

export interface AxisSource {
  readonly id: string;
  readonly title: Template;
  readonly group?: Message;
  readonly sentence: Message;
  /** What to say instead where the construction gives no direction. */
  readonly skipped?: Message;
  readonly values: Slots;
  /** The two directions that are crossed, for an edge axis. */
  readonly edges?: readonly [Vec3, Vec3];
  /** The face or edges that give the axis: of those that do, the ones that lie towards the other shape. */
  readonly marks: (axis: Vec3 | null) => Mark[];
}

type Solid = Triangle | Box;
type AxisWords = Words["separatingAxes"];

/** One shape of the pair. */
interface Side {
  readonly shape: Solid;
  readonly other: Solid;
  readonly tone: "a" | "b";
  readonly slot: "A" | "B";
}

export const TRIANGLE_EDGES = ["ab", "bc", "ca"] as const;

const edgeDirections = (shape: Solid): readonly Vec3[] =>
  shape.kind === "triangle" ? directionsOf(shape) : axesOf(shape);

const letters = (shape: Solid, i: AxisIndex): string =>
  (shape.kind === "triangle" ? TRIANGLE_EDGES : AXIS_NAMES)[i];

const edgeName = ({ shape, slot }: Side, i: AxisIndex): string => `*${letters(shape, i)}@${slot}*`;

function edgeMark({ shape, other, tone }: Side, i: AxisIndex, axis: Vec3 | null): Mark {
  const ends =
    shape.kind === "triangle"
      ? [sidesOf([shape.a, shape.b, shape.c])[i]!]
      : edgesOfBox(shape).slice(4 * i, 4 * i + 4);
  const offset = sub(middleOf(other), middleOf(shape));
  const towards = axis ? facing(axis, offset) : offset;
  return thick(...least(ends, (pair) => -dot(towards, midpoint(...pair))), tone, letters(shape, i));
}

function faces(words: AxisWords, side: Side): AxisSource[] {
  const { shape, other, tone, slot } = side;
  const group = words.groups.faces;
  if (shape.kind === "triangle") {
    const { title, found: sentence, collinear: skipped } = words.triangleFace;
    const marks = (): Mark[] => [polygon([shape.a, shape.b, shape.c], tone)];
    return [{ id: `face ${slot}`, title, group, sentence, skipped, values: { shape: `{${slot}}` }, marks }];
  }
  return XYZ.map((i) => {
    const sign = dot(axesOf(shape)[i], sub(middleOf(other), shape.center)) < 0 ? -1 : 1;
    return {
      id: `face ${slot}${i}`,
      title: edgeName(side, i),
      group,
      sentence: words.boxFace,
      values: { shape: `{${slot}}`, axis: edgeName(side, i) },
      marks: () => [polygon(sectionOf(shape, i, sign * shape.halfSize[i]), tone)],
    };
  });
}

const inPlane = (words: AxisWords, side: Side): AxisSource[] =>
  XYZ.map((i) => ({
    id: `in plane ${side.slot}${i}`,
    title: edgeName(side, i),
    group: words.groups.inPlane,
    sentence: words.edgeInPlane.found,
    skipped: words.edgeInPlane.noLength,
    values: { shape: `{${side.slot}}`, edge: edgeName(side, i) },
    marks: (axis) => [edgeMark(side, i, axis)],
  }));

const bothSides = (a: Solid, b: Solid): [Side, Side] => [
  { shape: a, other: b, tone: "a", slot: "A" },
  { shape: b, other: a, tone: "b", slot: "B" },
];

export function axisSources(context: StepContext, a: Solid, b: Solid, coplanar: boolean): AxisSource[] {
  const words = context.words.separatingAxes;
  const [first, second] = bothSides(a, b);
  const crossed = (i: AxisIndex, j: AxisIndex): AxisSource => ({
    id: `edges ${i}${j}`,
    title: "{edgeA} × {edgeB}",
    group: words.groups.edgePairs,
    sentence: words.edgePair.found,
    skipped: words.edgePair.parallel,
    values: { edgeA: edgeName(first, i), edgeB: edgeName(second, j) },
    edges: [edgeDirections(a)[i]!, edgeDirections(b)[j]!],
    marks: (axis) => [edgeMark(first, i, axis), edgeMark(second, j, axis)],
  });
  return [
    ...faces(words, first),
    ...faces(words, second),
    ...XYZ.flatMap((i) => XYZ.map((j) => crossed(i, j))),
    ...(coplanar ? [...inPlane(words, first), ...inPlane(words, second)] : []),
  ];
}

/** In a flat figure: the same list, with `null` for each axis that is not the normal of an edge. */
export function flatAxisSources(
  context: StepContext,
  a: Solid,
  b: Solid,
  coplanar: boolean,
): (AxisSource | null)[] {
  const words = context.words.separatingAxes;
  const [first, second] = bothSides(a, b);
  const isCounted = ({ shape }: Side, i: AxisIndex): boolean =>
    shape.kind !== "triangle" && context.counted(axesOf(shape)).includes(i);
  const flatFaces = (side: Side): (AxisSource | null)[] =>
    faces(words, side).map((source, i) => (isCounted(side, i as AxisIndex) ? source : null));
  // A box's edge that points out of the plane, crossed with a triangle's edge, is that edge's normal.
  const edgeNormal = (box: Side, i: AxisIndex, triangle: Side, j: AxisIndex): AxisSource | null =>
    box.shape.kind !== "triangle" && triangle.shape.kind === "triangle" && !isCounted(box, i)
      ? inPlane(words, triangle)[j]!
      : null;
  return [
    ...flatFaces(first),
    ...flatFaces(second),
    ...XYZ.flatMap((i) => XYZ.map((j) => edgeNormal(first, i, second, j) ?? edgeNormal(second, j, first, i))),
    ...(coplanar ? [...inPlane(words, first), ...inPlane(words, second)] : []),
  ];
}

/** For two polygons, with `null` for an edge that is parallel to an earlier one of its own. */
export function edgeSources(
  context: StepContext,
  outlines: readonly (readonly Vec3[])[],
): (AxisSource | null)[] {
  const words = context.words.separatingAxes;
  return outlines.flatMap((corners, owner) => {
    const [slot, tone] = owner === 0 ? (["A", "a"] as const) : (["B", "b"] as const);
    const sides = sidesOf(corners);
    const ways = sides.map(([p, q]) => normalize(sub(q, p)));
    return sides.map((side, i) => {
      const isRepeat = (way: Vec3): boolean => length(way) > 0 && areParallel(way, ways[i]!);
      if (ways.slice(0, i).some(isRepeat)) return null;
      return {
        id: `edge ${slot}${i}`,
        title: words.numberedEdge,
        group: words.groups.inPlane,
        sentence: words.edgeInPlane.found,
        skipped: words.edgeInPlane.noLength,
        values: { shape: `{${slot}}`, edge: String(i + 1) },
        marks: () => [thick(...side, tone, String(i + 1))],
      };
    });
  });
}
