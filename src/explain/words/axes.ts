import type { Wording } from "./shared.ts";

export const twoAABBs = {
  bounds: [
    "Six intervals",
    "An AABB is one interval on each of *x*, *y* and *z*. So {A} and {B} meet only if their intervals meet on all three.",
  ],
  apart: ["Verdict", "The intervals leave a gap on {axes}. One gap is enough, so {A} and {B} [are apart]."],
  touching: [
    "Verdict",
    "No axis has a gap, and on {axes} the intervals share just an end: {A} and {B} [just touch].",
  ],
  overlapping: [
    "Verdict",
    "The intervals overlap on all three axes, so {A} and {B} [overlap]. The least overlap, {depth} on {axes}, is the shortest way out.",
  ],
} satisfies Record<string, Wording>;

export const AND = " and ";

/** {source} says where the axis comes from, and {name} is its short name. */
export const onAxis = {
  apart: [
    "{name}",
    "On {source}, the shadows leave a gap of {gap}. A plane fits in it, so {A} and {B} [are apart].",
  ],
  touching: [
    "{name}",
    "On {source}, the shadows just touch. That is no gap, so this axis does not part them.",
  ],
  nested: [
    "{name}",
    "On {source}, one shadow lies within the other, and it would take a slide of {depth} to part them. No gap here.",
  ],
  overlapping: [
    "{name}",
    "On {source}, the shadows overlap by {depth}. That alone proves nothing: another axis may part them.",
  ],
} satisfies Record<string, Wording>;

export const separatingAxes = {
  candidates: [
    "{count} axes to try",
    "If {A} and {B} are apart, their shadows part on some axis. It is enough to try a few: each face normal, and each edge of one crossed with each edge of the other.",
  ],
  candidatesInPlane: [
    "{count} axes to try",
    "The triangles lie in one plane, so their normals and all nine edge crossings point the same way. Add the normal of each edge within the plane.",
  ],
  parallel: [
    "{name}",
    "Edge {edgeA} of {A} is parallel to edge {edgeB} of {B}. Their cross product is zero and has no direction, so skip it: the other axes cover this case.",
  ],
  noNormal: [
    "{name}",
    "The corners of {owner} are in a line, so it has no normal. Skip it: the other axes cover this case.",
  ],
  apart: [
    "Verdict",
    "The shadows part on {gaps} of the {count} axes. One is enough, so {A} and {B} [are apart]: a real test would stop at the first.",
  ],
  touching: [
    "Verdict",
    "No axis shows a gap, so {A} and {B} meet. On one the shadows share just an end: they [just touch].",
  ],
  noAxis: [
    "Verdict",
    "Both triangles have collapsed, and no direction shows a gap between them: {A} and {B} [meet].",
  ],
  coplanar: ["Verdict", "No axis shows a gap, in their plane or across it, so {A} and {B} [meet]."],
  overlapping: [
    "Verdict",
    "No axis shows a gap, so {A} and {B} [overlap]. The least overlap is the shortest way out: move {B} by {depth} along that axis.",
  ],
} satisfies Record<string, Wording>;

export const SOURCES = {
  world: "the {name} axis",
  boxFace: "the normal of the {name} faces of {owner}",
  triangleFace: "the normal of {owner}",
  edges: "the cross product of edge {edgeA} of {A} and edge {edgeB} of {B}",
  inPlane: "the normal of edge {name} of {owner} within their plane",
  tip: "the line from the nearest tip",
};

export const GROUPS = {
  facesA: "Faces of {A}",
  facesB: "Faces of {B}",
  edges: "Edges of {A} × edges of {B}",
  inPlaneA: "In the plane: edges of {A}",
  inPlaneB: "In the plane: edges of {B}",
  tip: "Needle-thin triangles",
};

export const SHORT_NAMES = { normal: "normal", tip: "tip" };
