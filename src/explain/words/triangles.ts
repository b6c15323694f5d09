export const triangleNormal = {
  title: "The triangle’s normal",
  found:
    "Cross two edges of {B} and scale to length 1. Seen from the tip of this normal *n*, the corners *a*, *b*, *c* run anticlockwise.",
  collinear:
    "The corners of {B} are in a line, so the cross product is zero. It has no normal and no inside, only edges.",
};

export const closestOnTriangle = {
  inPlane: {
    title: "Is it in the plane?",
    on: "{A} is at *o*, and its signed distance *s* from the plane of {B} is 0. So it lies in that plane, and *p* is the same point.",
    off: "{A} is at *o*, and its signed distance *s* is not 0. It [is off the plane] of {B}, so it cannot be in the triangle, wherever its foot *p* falls.",
  },
  drop: {
    title: "Drop to the plane",
    sentence:
      "Find the signed distance *s* from the plane of {B} to *o*, the centre of {A}, and go back that far along *n* to *p*.",
  },
  closest: {
    title: "The closest point",
    inside: "*p* is in {B}, so it is the closest point *q*.",
    onEdge:
      "*p* is not inside {B}, so the closest point *q* is on its boundary: try each of the three edges and keep the nearest.",
  },
};

export const barycentric = {
  areas: {
    title: "Three sub-triangles",
    noneNegative:
      "Join *p* to each edge of {B}. No sub-triangle’s normal points against *n*, so none has a negative area.",
    someNegative:
      "Join *p* to each edge of {B}. A sub-triangle whose normal points against *n* is flipped over, and its area counts as negative.",
  },
  weights: {
    title: "Areas become weights",
    shares: "Each area’s share of the whole is the weight of the opposite corner.",
    inside: "All three are positive, so *p* is inside.",
    onEdge: "{weight} is 0 and none is negative, so *p* is on edge {edge}.",
    onCorner: "{weight} is 1 and the others 0, so *p* is that corner.",
    beyondEdge: "{weight} is negative: *p* is beyond edge {edge}.",
    beyondTwoEdges: "{weight} and {secondWeight} are negative: *p* is beyond two edges.",
    pointInside: "So {A} [is in] {B}.",
    pointOutside: "So {A} [is outside] {B}.",
    hit: "So {A} [hits] {B}.",
    miss: "So {A} [misses] {B}.",
  },
};

export const triangleHit = {
  rate: {
    title: "Distance and rate",
    crossing:
      "The start *o* of {A} is at signed distance *s* from the plane of {B}. Each unit along *u* changes that by *n* · *u*.",
    parallel: "*n* · *u* is 0: {A} runs parallel to the plane of {B} and never gets nearer, so it [misses].",
  },
  solve: {
    title: "Where it meets the plane",
    reaches:
      "Solve for the distance *t* at which {A} reaches the plane. It gets there at *p*; what remains is whether *p* is in {B}.",
    behind: "*t* is negative: the plane of {B} is behind the start of {A}, so it [misses].",
    short: "*t* is more than the length of {A}: it stops short of the plane of {B}, and [misses].",
  },
  edges: {
    title: "Try the edges",
    hit: "Measure from {A} to each edge of {B}, and from where it starts to the triangle. The least distance is 0, so they [meet].",
    miss: "Measure from {A} to each edge of {B}, and from where it starts to the triangle. The least distance is {distance}, so it [misses].",
  },
};
