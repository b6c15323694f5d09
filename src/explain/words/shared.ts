// Every word of the explanations is in this folder. In a template, {A} and {B} are the shapes' names,
// other {slots} are filled by the step, *x* is a variable, *x@A* one in A's colour, and [text] takes the
// verdict's colour.
import type { Kind } from "../../geometry/shapes.ts";

export type Wording = readonly [title: string, sentence: string];

export const METHOD_TITLES = {
  "squared-distance": "Squared distance",
  clamp: "Closest point by clamping",
  "clamp-in-own-frame": "Clamping in the box’s own frame",
  "signed-distance": "Signed distance",
  "closest-on-triangle": "Plane first, then weights",
  "closest-on-line": "Closest point on a line",
  intervals: "Three intervals",
  "projected-radius": "Projected radius",
  "crossed-normals": "Crossed normals",
  "sides-of-plane": "Sides of a plane",
  "separating-axes": "Separating axes",
  "plane-hit": "Solving for t",
  "barycentric-hit": "Plane hit, then weights",
  "two-roots": "Two roots",
  slabs: "Slabs",
  "closest-of-lines": "Closest points of two lines",
  "closest-feature": "Closest end or edge",
};

export type MethodName = keyof typeof METHOD_TITLES;

export const NOUNS: Readonly<Record<Kind, string>> = {
  point: "point",
  segment: "segment",
  ray: "ray",
  plane: "plane",
  triangle: "triangle",
  sphere: "sphere",
  capsule: "capsule",
  aabb: "box",
  obb: "box",
};

export const coreOf = (kind: Kind, side: "A" | "B"): string =>
  kind === "capsule" ? `the core of {${side}}` : `{${side}}`;

export const AXIS_NAMES = ["x", "y", "z"] as const;

/** Short words for labels in the scene, bars and formulas. */
export const LABELS = {
  gap: "gap",
  overlap: "overlap",
  touch: "touch",
  widest: "widest gap",
  wayOut: "way out",
  skipped: "no normal: skipped",
  parallel: "parallel edges: skipped",
  axis: "axis",
  faces: "face normals",
  edgePairs: "edge pairs",
  inPlane: "in the plane",
  always: "always",
  never: "never",
  enter: "enter",
  leave: "leave",
  area: "area",
  held: "held",
  min: "min",
  max: "max",
};
