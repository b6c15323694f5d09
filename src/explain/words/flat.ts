/** In a flat figure, each of these takes the place of the message with the same path outside `flat`. */
export const flat = {
  footnote: "The steps leave out the third direction.",
  titles: {
    intervals: "Two intervals",
    "separating-axes": "Edge normals",
    "closest-on-triangle": "Weights, then the closest point",
    "barycentric-hit": "Ends and edges",
    "sides-of-plane": "Sides of a line",
  },
  names: {
    alone: {
      hull: "the polygon",
      plane: "the line",
      sphere: "the circle",
      aabb: "the rectangle",
      obb: "the rectangle",
    },
    lettered: {
      hull: "polygon {letter}",
      plane: "line {letter}",
      sphere: "circle {letter}",
      aabb: "rectangle {letter}",
      obb: "rectangle {letter}",
    },
  },
  labels: {
    faceNormals: "edge normals",
  },
  closestOnBox: {
    bounds: {
      title: "Its two ranges",
      sentence:
        "On each of the two axes, {B} covers one range: from its centre minus its half size to its centre plus it.",
    },
    frame: {
      point:
        "Measure {A} from the centre of {B}, along the box’s own two axes. In these coordinates the box is an AABB.",
      sphere:
        "Measure the centre of {A} from the centre of {B}, along the box’s own two axes. In these coordinates the box is an AABB.",
    },
    clamp: {
      onEdge: "One moves, so the closest point is on an edge.",
      onCorner: "Both move, so the closest point is a corner.",
    },
  },
  crossedNormals: {
    cross: {
      sentence:
        "Cross the normals of {A} and {B}. In two dimensions the result *u* is one number: the sine of the angle between them.",
    },
    parallel: {
      crossing:
        "*u* is not zero, so {A} and {B} are not parallel. Lines have no end, so they [cross], at one point.",
      parallel:
        "*u* is zero, so {A} and {B} are parallel. That is not yet a miss: they may be the same line.",
    },
    compare: {
      apart:
        "Measured along the same normal, the two lines have different values of *d*, so they [never meet].",
      same: "Measured along the same normal, the two lines have the same *d*, so they [are the same line].",
    },
  },
  slabs: {
    frame: {
      sentence:
        "Write the start *o* and direction *u* of {A} along the axes of {B}, from its centre. There the box is two slabs, each from −*h* to *h*.",
    },
    offset: {
      sentence:
        "Measure the start *o* of {A} from the centre of {B}. The box is where two slabs overlap, each from −*h* to *h* on one axis.",
    },
    compare: {
      title: "Both slabs",
      overlapping:
        "The last entry comes before the first exit. In between, {A} is in both slabs at once, so it [hits] {B}.",
      inside: "At *t* = 0, {A} is already in both slabs: it starts in {B}, which [counts as a hit].",
      apart:
        "The first exit comes before the last entry: {A} is never in both slabs at once, so it [misses] {B}.",
    },
  },
  triangleNormal: {
    title: "The triangle’s area",
    collinear:
      "The corners of {B} are in a line, so the cross product is zero. It has no inside, only edges.",
  },
  barycentric: {
    areas: {
      point: "Call {A} *p*.",
      centre: "Call the centre of {A} *p*.",
      noneNegative:
        "Join *p* to each edge of {B}. No sub-triangle winds the other way round than the whole, so none has a negative area.",
      someNegative:
        "Join *p* to each edge of {B}. A sub-triangle that winds the other way round than the whole is flipped over, and its area counts as negative.",
    },
  },
  intervals: {
    bounds: {
      title: "Four intervals",
      sentence:
        "An AABB is one interval on each of the two axes. So {A} and {B} meet only if their intervals meet on both.",
    },
    verdict: {
      overlapping:
        "The intervals overlap on both axes, so {A} and {B} [overlap]. The least overlap, {depth} on {axes}, is the shortest way out.",
    },
  },
  shadows: {
    apart: "The shadows on it leave a gap of {gap}. A line fits there, so {A} and {B} [are apart].",
  },
  separatingAxes: {
    candidates: {
      general:
        "If {A} and {B} are apart, their shadows part on some axis. It is enough to try the normal of each edge, and parallel edges share one.",
    },
    groups: {
      faces: "Edges of {shape}",
      inPlane: "Edges of {shape}",
    },
    boxFace: "Take the {axis} axis of {shape}, the normal of two of its edges.",
    edgeInPlane: {
      found: "Take the normal of edge {edge} of {shape}.",
    },
  },
  epa: {
    widen: {
      sentence: "EPA needs a triangle to start from. Add support points on either side until there is one.",
    },
    expand: {
      title: "Push out the nearest edge ({round})",
      sentence:
        "The inner polygon’s nearest edge is *h* = {height} from the origin. Along its normal *n@β*, A − B reaches further, to {w}. Replace the edge with two that meet there.",
    },
    wayOut: {
      noRadius:
        "The nearest edge cannot be pushed out: it is on the outline of A − B. Moving {B} along the arrow, by {depth}, is the shortest way to part it from {A}.",
      withRadius:
        "The nearest edge cannot be pushed out: it is on the outline of A − B. Add the radius. Moving {B} along the arrow, by {depth}, is the shortest way to part it from {A}.",
      touching: "The origin is on the outline of A − B itself, so {A} and {B} [just touch].",
    },
  },
};
