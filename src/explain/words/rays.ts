export const planeHit = {
  start: {
    title: "Signed distance of the start",
    sentence: "Find the signed distance *s* from {B} to the start *o* of {A}.",
  },
  rate: {
    title: "Rate of approach",
    crossing: "Each unit along the direction *u* of {A} changes that distance by *n* · *u*.",
    parallel:
      "*n* · *u* is 0: {A} runs parallel to {B} and never gets nearer, so it [misses]. Stop here, before dividing by 0.",
    inPlane: "*n* · *u* is 0, so {A} runs parallel to {B}. But it starts on it, so it [lies in it].",
  },
  solve: {
    title: "Solve for t",
    sentence:
      "After *t* units the signed distance is *s* + *t* (*n* · *u*). Set that to 0 to find where the line of {A} meets {B}.",
  },
  ahead: {
    title: "Is it ahead?",
    ahead: "*t* is positive, so the crossing is ahead of the start: {A} [hits] {B} at *p*.",
    atStart: "*t* is 0: {A} starts on {B}, which [counts as a hit].",
    behind: "*t* is negative: the line meets {B} behind the start, where there is no ray. So {A} [misses].",
  },
};

export const twoRoots = {
  project: {
    title: "Closest approach",
    sentence:
      "Project the centre of {B} on the line of {A}. The line passes closest at *q*, which is *m* units along it.",
  },
  distance: {
    title: "How close?",
    within: "There the line is *d* from the centre. That is within the radius, so the line meets {B}.",
    beyond:
      "Even there the line is more than a radius from the centre. There is no root, so {A} [misses] {B}.",
  },
  chord: {
    title: "Half the chord",
    sentence:
      "Where the line meets {B}, *r*, *d* and half the chord form a right triangle. Pythagoras gives that half, *h*, and so solves the quadratic in *t*.",
  },
  roots: {
    title: "The two roots",
    ahead:
      "The line enters *h* before *q* and leaves *h* after it. Both roots are ahead, so {A} [hits] {B} at the first.",
    tangent: "*h* is 0, so the two roots are one: {A} [just touches] {B}.",
    inside:
      "The line enters behind the start and leaves ahead of it: {A} starts inside {B}, which [counts as a hit].",
    onSurface: "One root is 0: {A} starts on the surface of {B}, which [counts as a hit].",
    behind: "Both roots are negative: the line meets {B} only behind the start, so {A} [misses].",
  },
};

export const slabs = {
  frame: {
    title: "Into the box’s frame",
    sentence:
      "Write the start *o* and direction *u* of {A} along the axes of {B}, from its centre. There the box is three slabs, each from −*h* to *h*.",
  },
  offset: {
    title: "Measure from the centre",
    sentence:
      "Measure the start *o* of {A} from the centre of {B}. The box is where three slabs overlap, each from −*h* to *h* on one axis.",
  },
  slab: {
    title: "{axis} slab",
    crossing:
      "The line of {A} crosses the two walls of the {axis} slab at *t*₁ and *t*₂. Only between those is it inside this slab.",
    always:
      "The direction has no {axis} part, so {A} runs along this slab. It starts inside, so it is inside for every *t*.",
    never:
      "The direction has no {axis} part, so {A} runs along this slab. It starts outside and never gets in: it [misses] {B}.",
  },
  compare: {
    title: "All three",
    overlapping:
      "The last entry comes before the first exit. In between, {A} is in all three slabs at once, so it [hits] {B}.",
    inside: "At *t* = 0, {A} is already in all three slabs: it starts in {B}, which [counts as a hit].",
    touching: "The last entry and the first exit are the same *t*, so {A} [just touches] {B}.",
    apart:
      "The first exit comes before the last entry: {A} is never in all three slabs at once, so it [misses] {B}.",
    behind: "The line has left a slab before *t* = 0, where {A} begins, so it [misses] {B}.",
    short: "The last entry is past the end of {A}: it stops short, and [misses] {B}.",
  },
};
