import type { Kind } from "../../geometry/shapes.ts";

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
  "tree-descent": "Down a tree of boxes",
  "closest-of-lines": "Closest points of two lines",
  "closest-feature": "Closest end or edge",
  gjk: "GJK and EPA",
};

export type MethodName = keyof typeof METHOD_TITLES;

/** What to call a shape with no label: alone of its kind, or one of two. */
export const NAMES: Record<"alone" | "lettered", Record<Kind, string>> = {
  alone: {
    point: "the point",
    segment: "the segment",
    ray: "the ray",
    plane: "the plane",
    triangle: "the triangle",
    sphere: "the sphere",
    capsule: "the capsule",
    aabb: "the box",
    obb: "the box",
    triangleMesh: "the mesh",
    hull: "the hull",
  },
  lettered: {
    point: "point {letter}",
    segment: "segment {letter}",
    ray: "ray {letter}",
    plane: "plane {letter}",
    triangle: "triangle {letter}",
    sphere: "sphere {letter}",
    capsule: "capsule {letter}",
    aabb: "box {letter}",
    obb: "box {letter}",
    triangleMesh: "mesh {letter}",
    hull: "hull {letter}",
  },
};

/** Short words for labels in the scene, bars and formulas. */
export const LABELS = {
  gap: "gap",
  gapOf: "gap {length}",
  overlapOf: "overlap {length}",
  touch: "touch",
  widestGap: "widest gap",
  wayOut: "way out",
  wayOutOf: "way out {length}",
  noNormal: "no normal: skipped",
  parallelEdges: "parallel edges: skipped",
  axis: "axis",
  faceNormals: "face normals",
  edgePairs: "edge pairs",
  inPlane: "in the plane",
  always: "always",
  never: "never",
  enter: "enter",
  enterAt: "enter {t}",
  leave: "leave",
  leaveAt: "leave {t}",
  area: "area",
  clamped: "clamped",
  min: "min",
  minAt: "min {point}",
  max: "max",
  maxAt: "max {point}",
};
