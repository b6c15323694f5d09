import type { Wording } from "./shared.ts";

export const triangle = {
  normal: [
    "The triangle’s normal",
    "Cross two edges of {B} and scale to length 1. Seen from the tip of this normal *n*, the corners *a*, *b*, *c* run anticlockwise.",
  ],
  collinear: [
    "The triangle’s normal",
    "The corners of {B} are in a line, so the cross product is zero. It has no normal and no inside, only edges.",
  ],
  inPlane: [
    "Is it in the plane?",
    "{A} is at *o*, and its signed distance *s* from the plane of {B} is 0. So it lies in that plane, and *p* is the same point.",
  ],
  offPlane: [
    "Is it in the plane?",
    "{A} is at *o*, and its signed distance *s* is not 0. It [is off the plane] of {B}, so it cannot be in the triangle, wherever its foot *p* falls.",
  ],
  drop: [
    "Drop to the plane",
    "Find the signed distance *s* from the plane of {B} to *o*, {centreA}, and go back that far along *n* to *p*.",
  ],
  closestInside: ["The closest point", "*p* is in {B}, so it is the closest point *q*."],
  closestOnEdge: [
    "The closest point",
    "*p* is not inside {B}, so the closest point *q* is on its rim: try each of the three edges and keep the nearest.",
  ],
} satisfies Record<string, Wording>;

export const weights = {
  agree: [
    "Three sub-triangles",
    "Join *p* to each edge of {B}. No sub-triangle’s normal points against *n*, so none has a negative area.",
  ],
  flipped: [
    "Three sub-triangles",
    "Join *p* to each edge of {B}. A sub-triangle whose normal points against *n* is flipped over, and its area counts as negative.",
  ],
  inside: [
    "Areas become weights",
    "Each area’s share of the whole is the weight of the opposite corner. All three are positive, so *p* is inside{outcome}.",
  ],
  onEdge: [
    "Areas become weights",
    "Each area’s share of the whole is the weight of the opposite corner. {weight} is 0 and none is negative, so *p* is on edge {edge}{outcome}.",
  ],
  onCorner: [
    "Areas become weights",
    "Each area’s share of the whole is the weight of the opposite corner. {weight} is 1 and the others 0, so *p* is that corner{outcome}.",
  ],
  outside: [
    "Areas become weights",
    "Each area’s share of the whole is the weight of the opposite corner. {weight} is negative: *p* is beyond edge {edge}{outcome}.",
  ],
  unsure: [
    "Areas become weights",
    "Here rounding decides the signs of the weights, so the distance to the edges settles it{outcome}.",
  ],
  outsideTwo: [
    "Areas become weights",
    "Each area’s share of the whole is the weight of the opposite corner. {weight} and {other} are negative: *p* is beyond two edges{outcome}.",
  ],
} satisfies Record<string, Wording>;

/** How a sentence about weights ends when they settle the verdict. */
export const WEIGHT_OUTCOMES = {
  point: { hit: ": {A} [is in] {B}", gap: ", so {A} [is outside] {B}" },
  line: { hit: ": {A} [hits] {B}", gap: ", so {A} [misses] {B}" },
};

export const rayTriangle = {
  collinearHit: [
    "The triangle’s normal",
    "The corners of {B} are in a line, so it has no normal, only edges. One of them [meets] {A}.",
  ],
  collinearMiss: [
    "The triangle’s normal",
    "The corners of {B} are in a line, so it has no normal, only edges, and {A} [misses] all three.",
  ],
  approach: [
    "Distance and rate",
    "The start *o* of {A} is at signed distance *s* from the plane of {B}. Each unit along *u* changes that by *n* · *u*.",
  ],
  parallel: [
    "Distance and rate",
    "*n* · *u* is 0: {A} runs parallel to the plane of {B} and never gets nearer, so it [misses].",
  ],
  lyingHit: [
    "Distance and rate",
    "*s* and *n* · *u* are both 0: {A} lies in the plane of {B}. There is no single crossing, so try its ends and the edges: they [meet].",
  ],
  lyingMiss: [
    "Distance and rate",
    "*s* and *n* · *u* are both 0: {A} lies in the plane of {B}. There is no single crossing, so try its ends and the edges: it [misses].",
  ],
  solve: [
    "Where it meets the plane",
    "Solve for the distance *t* at which {A} reaches the plane. It gets there at *p*; what remains is whether *p* is in {B}.",
  ],
  behind: [
    "Where it meets the plane",
    "*t* is negative: the plane of {B} is behind the start of {A}, so it [misses].",
  ],
  short: [
    "Where it meets the plane",
    "*t* is more than the length of {A}: it stops short of the plane of {B}, and [misses].",
  ],
  grazing: [
    "Where it meets the plane",
    "The crossing is at the very end of {A}, within rounding, and there it [touches] {B}.",
  ],
} satisfies Record<string, Wording>;
