// oxlint-disable import/default -- Vite gives a ?raw import its default export
import { formatNumber, formatVector } from "../../../src/explain/format.ts";
import type { Mark } from "../../../src/explain/marks.ts";
import { separatingAxes, type Interval, type OBB } from "../../../src/geometry/index.ts";
import { along, cross, length } from "../../../src/geometry/vector.ts";
import { normalize, shadow } from "../code/helpers.ts";
import * as ownEdgesCode from "../code/ownEdges.ts";
import ownEdgesSource from "../code/ownEdges.ts?raw";
import * as sameBoxCode from "../code/sameBoxTwice.ts";
import sameBoxSource from "../code/sameBoxTwice.ts?raw";
import * as zeroAxisCode from "../code/zeroAxis.ts";
import zeroAxisSource from "../code/zeroAxis.ts?raw";
import { PHANTOM, type Mistake } from "../mistake.ts";

export const ownEdges: Mistake<OBB, OBB> = {
  code: ownEdgesCode,
  source: ownEdgesSource,
  preset: {
    description: "Two rods that cross edge over edge, with a gap between them that no face axis shows.",
    shapes: {
      a: { kind: "obb", label: "A", center: [0, 0.75, 0], halfSize: [0.5, 0.5, 1.6], rotation: [0, 0, 0.79] },
      b: { kind: "obb", label: "B", center: [0, 2.55, 0], halfSize: [1.6, 0.5, 0.5], rotation: [0.79, 0, 0] },
    },
    view: [0.75, 0.06, 1],
  },
  fault:
    "The edge axes cross A's edges with A's own, so only the six face axes are ever tried. Drag B upwards, and see how wide the gap grows before the faulty test finds it.",
  mend: "Where two edges pass each other, the gap lies at right angles to both: along the cross product of one edge from each box.",
  evidence(a, b, say) {
    const gaps = separatingAxes(a, b).map(({ gap }) => gap !== null && gap > 0);
    const [faces, edges] = [gaps.slice(0, 6), gaps.slice(6)].map((some) => some.filter(Boolean).length);
    return say`A gap shows on ${faces!} of the 6 face axes, and on ${edges!} of the 9 edge axes that it never tries.`;
  },
};

const range = ({ min, max }: Interval): string => `[${formatNumber(min, 1e-9)}, ${formatNumber(max, 1e-9)}]`;

export const sameBoxTwice: Mistake<OBB, OBB> = {
  code: sameBoxCode,
  source: sameBoxSource,
  preset: {
    description:
      "Two boxes far apart, with their shadows on an axis, and A's shadow a second time in place of B's.",
    shapes: {
      a: { kind: "obb", label: "A", center: [-1.5, 1.8, 0], halfSize: [0.9, 0.6, 0.6], rotation: [0, 0, 0] },
      b: {
        kind: "obb",
        label: "B",
        center: [1.6, 1.8, 0],
        halfSize: [0.7, 0.5, 0.5],
        rotation: [0.3, 0.4, 0.5],
      },
    },
    view: [0.1, 0.25, 1],
    target: [0, 1.3, 0],
    zoom: 1.1,
  },
  fault:
    "A copied line still projects A where it should project B, and a shadow always overlaps itself. Drag B anywhere: the faulty test never says miss.",
  mend: "Each box now casts its own shadow, so an axis on which they do not overlap can be found.",
  evidence(a, b, say) {
    const [ofA, ofB] = [a, b].map((box) => range(shadow(box, a.axes[0])));
    return say`On A's first axis it compares ${ofA!} with ${ofA!}. B's shadow is ${ofB!}.`;
  },
  marksAlone: true,
  marks(a, b) {
    const [axis, up] = a.axes;
    const bar = (box: OBB, drop: number): Mark & { kind: "segment" } => {
      const below = along(a.center, up, -a.halfSize[1] - drop);
      const [{ min, max }, middle] = [shadow(box, axis), shadow(a, axis)];
      const at = (value: number): OBB["center"] => along(below, axis, value - (middle.min + middle.max) / 2);
      return { kind: "segment", start: at(min), end: at(max), stroke: "thick", tone: box === a ? "a" : "b" };
    };
    return [
      { ...bar(a, 0.5), label: "shadowA" },
      { ...bar(b, 0.5), label: "B's real shadow" },
      { ...bar(a, 0.9), ...PHANTOM, label: "faulty shadowB" },
    ];
  },
};

/** The first pair of edges, one from each box, whose cross product is zero. */
const parallelEdges = (a: OBB, b: OBB): { u: OBB["center"]; v: OBB["center"] } | undefined =>
  a.axes.flatMap((u) => b.axes.map((v) => ({ u, v }))).find(({ u, v }) => length(cross(u, v)) === 0);

export const zeroAxis: Mistake<OBB, OBB> = {
  code: zeroAxisCode,
  source: zeroAxisSource,
  preset: {
    description: "Two upright boxes that overlap deeply. Their vertical edges are parallel.",
    shapes: {
      a: { kind: "obb", label: "A", center: [-0.5, 0.6, 0], halfSize: [1, 0.6, 0.7], rotation: [0, 0, 0] },
      b: {
        kind: "obb",
        label: "B",
        center: [0.8, 0.8, 0.2],
        halfSize: [0.7, 0.8, 0.6],
        rotation: [0, 0.6, 0],
      },
    },
    target: [0, 1.1, 0],
    view: [0.25, 0.4, 1],
  },
  fault:
    "Both boxes stand upright, so one cross product is zero, and normalising it gives NaN. Tilt B by its diamond handle, however slightly, and the faulty test comes right.",
  mend: "A yes or no needs no unit axis. On the zero vector both shadows are the point 0, so they overlap and the other axes decide.",
  evidence(a, b, say) {
    const edges = parallelEdges(a, b);
    if (!edges) return "No edge of A is exactly parallel to one of B, so every axis is a real one.";
    const zero = cross(edges.u, edges.v);
    return say`normalize${formatVector(zero)} is (${normalize(zero).join(", ")}), and NaN <= NaN is false: a “gap”.`;
  },
  marksAlone: true,
  marks(a, b) {
    const edges = parallelEdges(a, b);
    if (!edges) return [];
    return [
      { kind: "arrow", start: a.center, end: along(a.center, edges.u, 1.4), tone: "a", label: "u" },
      { kind: "arrow", start: b.center, end: along(b.center, edges.v, 1.4), tone: "b", label: "v" },
    ];
  },
};
