// Where each candidate axis comes from, in the order in which the methods try them.
import { dot, midpoint, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Mark } from "../marks.ts";
import { edgeDirections } from "../routines/axes.ts";
import { least } from "../routines/basics.ts";
import { cornersOf, edgesOf, sectionOf, type Polytope } from "../routines/outline.ts";
import { asBox, pointAt, XYZ, type AxisIndex } from "../routines/views.ts";
import { GROUPS, SHORT_NAMES, SOURCES } from "../words/axes.ts";
import { AXIS_NAMES } from "../words/shared.ts";
import { facing, polygon, thick } from "./draw.ts";
import { middleOf } from "./shadowPicture.ts";

export interface AxisSource {
  readonly id: string;
  readonly group: string;
  readonly values: Readonly<Record<string, string>>;
  /** The two directions that are crossed, for an edge axis. */
  readonly edges?: readonly [Vec3, Vec3];
  /** The face or edges that give the axis: of those that do, the ones that lie towards the other shape. */
  readonly marks: (axis: Vec3 | null) => Mark[];
}

interface Party {
  readonly shape: Polytope;
  readonly other: Polytope;
  readonly tone: "a" | "b";
  readonly slot: "A" | "B";
}

export const TRIANGLE_EDGES = ["ab", "bc", "ca"] as const;

const letters = (shape: Polytope, i: AxisIndex): string =>
  (shape.kind === "triangle" ? TRIANGLE_EDGES : AXIS_NAMES)[i];

const edgeName = ({ shape, slot }: Party, i: AxisIndex): string => `*${letters(shape, i)}@${slot}*`;

/** How far a point lies towards the other shape, along the axis if there is one. */
function advance({ shape, other }: Party, axis: Vec3 | null, p: Vec3): number {
  const towards = sub(middleOf(other), middleOf(shape));
  return dot(axis ? facing(axis, towards) : towards, p);
}

function edgeMark(party: Party, i: AxisIndex, axis: Vec3 | null): Mark {
  const perDirection = party.shape.kind === "triangle" ? 1 : 4;
  const edges = edgesOf(party.shape).slice(i * perDirection, (i + 1) * perDirection);
  const ends = edges.map((edge) => [edge.origin, pointAt(edge, edge.length)] as const);
  const nearest = least(ends, (pair) => -advance(party, axis, midpoint(...pair)));
  return thick(...nearest, party.tone, letters(party.shape, i));
}

function faces(party: Party): AxisSource[] {
  const { shape, other, tone, slot } = party;
  const common = { group: GROUPS[`faces${slot}`] };
  const owner = `{${slot}}`;
  if (shape.kind === "triangle") {
    const values = { owner, name: SHORT_NAMES.normal, source: SOURCES.triangleFace };
    return [{ ...common, id: `face ${slot}`, values, marks: () => [polygon(cornersOf(shape), tone)] }];
  }
  const box = asBox(shape);
  return XYZ.map((i) => {
    const side = dot(box.axes[i], sub(middleOf(other), box.center)) < 0 ? -1 : 1;
    return {
      ...common,
      id: `face ${slot}${i}`,
      values: { owner, name: edgeName(party, i), source: SOURCES.boxFace },
      marks: () => [polygon(sectionOf(box, i, side * box.halfSize[i]), tone)],
    };
  });
}

const inPlane = (party: Party): AxisSource[] =>
  XYZ.map((i) => ({
    id: `in plane ${party.slot}${i}`,
    group: GROUPS[`inPlane${party.slot}`],
    values: { owner: `{${party.slot}}`, name: edgeName(party, i), source: SOURCES.inPlane },
    marks: (axis) => [edgeMark(party, i, axis)],
  }));

export function axisSources(a: Polytope, b: Polytope, coplanar: boolean): AxisSource[] {
  const first: Party = { shape: a, other: b, tone: "a", slot: "A" };
  const second: Party = { shape: b, other: a, tone: "b", slot: "B" };
  const crossed = (i: AxisIndex, j: AxisIndex): AxisSource => ({
    id: `edges ${i}${j}`,
    group: GROUPS.edges,
    values: {
      edgeA: edgeName(first, i),
      edgeB: edgeName(second, j),
      name: "{edgeA} × {edgeB}",
      source: SOURCES.edges,
    },
    edges: [edgeDirections(a)[i], edgeDirections(b)[j]],
    marks: (axis) => [edgeMark(first, i, axis), edgeMark(second, j, axis)],
  });
  return [
    ...faces(first),
    ...faces(second),
    ...XYZ.flatMap((i) => XYZ.map((j) => crossed(i, j))),
    ...(coplanar ? [...inPlane(first), ...inPlane(second)] : []),
  ];
}

export const TIP_SOURCE: AxisSource = {
  id: "tip",
  group: GROUPS.tip,
  values: { name: SHORT_NAMES.tip, source: SOURCES.tip },
  marks: () => [],
};
