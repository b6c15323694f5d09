export const intervals = {
  bounds: {
    title: "Six intervals",
    sentence:
      "An AABB is one interval on each of *x*, *y* and *z*. So {A} and {B} meet only if their intervals meet on all three.",
  },
  verdict: {
    title: "Verdict",
    apart: "The intervals leave a gap on {axes}. One gap is enough, so {A} and {B} [are apart].",
    touching: "No axis has a gap, and on {axes} the intervals share just an end: {A} and {B} [just touch].",
    overlapping:
      "The intervals overlap on all three axes, so {A} and {B} [overlap]. The least overlap, {depth} on {axes}, is the shortest way out.",
  },
};

export const shadows = {
  apart: "The shadows on it leave a gap of {gap}. A plane fits there, so {A} and {B} [are apart].",
  touching: "The shadows on it just touch. That is no gap, so this axis does not part them.",
  nested:
    "One shadow on it lies within the other, and it would take a slide of {depth} to part them. No gap here.",
  overlapping: "The shadows on it overlap by {depth}. That alone proves nothing: another axis may part them.",
};

export const separatingAxes = {
  candidates: {
    title: "{count} axes to try",
    general:
      "If {A} and {B} are apart, their shadows part on some axis. It is enough to try a few: each face normal, and each edge of one crossed with each edge of the other.",
    coplanar:
      "The triangles lie in one plane, so their normals and all nine edge crossings point the same way. Add the normal of each edge within the plane.",
  },
  groups: {
    faces: "Faces of {shape}",
    edgePairs: "Edges of {A} × edges of {B}",
    inPlane: "In the plane: edges of {shape}",
  },
  numberedEdge: "Edge {edge}",
  worldAxis: "Take the {axis} axis.",
  boxFace: "Take the normal of the {axis} faces of {shape}.",
  triangleFace: {
    title: "normal",
    found: "Take the normal of {shape}.",
    collinear:
      "The corners of {shape} are in a line, so it has no normal. Skip it: the other axes cover this case.",
  },
  edgePair: {
    found: "Cross edge {edgeA} of {A} with edge {edgeB} of {B} to get an axis.",
    parallel:
      "Edge {edgeA} of {A} is parallel to edge {edgeB} of {B}. Their cross product is zero and has no direction, so skip it: the other axes cover this case.",
  },
  edgeInPlane: {
    found: "Take the normal of edge {edge} of {shape} within their plane.",
    noLength:
      "Edge {edge} of {shape} has no length, and so no normal. Skip it: the other axes cover this case.",
  },
  verdict: {
    title: "Verdict",
    apart:
      "The shadows part on {gaps} of the {count} axes. One is enough, so {A} and {B} [are apart]: a real test would stop at the first.",
    touching:
      "No axis shows a gap, so {A} and {B} meet. On one the shadows share just an end: they [just touch].",
    overlapping:
      "No axis shows a gap, so {A} and {B} [overlap]. The least overlap is the shortest way out: move {B} by {depth} along that axis.",
    coplanar: "No axis shows a gap, in their plane or across it, so {A} and {B} [meet].",
  },
};
