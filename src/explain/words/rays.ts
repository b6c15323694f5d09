import type { Wording } from "./shared.ts";

export const rayPlane = {
  signedDistance: [
    "Signed distance of the start",
    "Find the signed distance *s* from {B} to the start *o* of {A}. {side}",
  ],
  rate: ["Rate of approach", "Each unit along the direction *u* of {A} changes that distance by *n* · *u*."],
  parallel: [
    "Rate of approach",
    "*n* · *u* is 0: {A} runs parallel to {B} and never gets nearer, so it [misses]. Stop here, before dividing by 0.",
  ],
  lying: [
    "Rate of approach",
    "*n* · *u* is 0, so {A} runs parallel to {B}. But it starts on the plane, so it [lies in it].",
  ],
  solve: [
    "Solve for t",
    "After *t* units the signed distance is *s* + *t* (*n* · *u*). Set that to 0 to find where the line of {A} meets {B}.",
  ],
  ahead: ["Is it ahead?", "*t* is positive, so the crossing is ahead of the start: {A} [hits] {B} at *p*."],
  atOrigin: ["Is it ahead?", "*t* is 0: {A} starts on {B}, which [counts as a hit]."],
  behind: [
    "Is it ahead?",
    "*t* is negative: the line meets {B} behind the start, where there is no ray. So {A} [misses].",
  ],
} satisfies Record<string, Wording>;

export const raySphere = {
  project: [
    "Closest approach",
    "Project {centreB} on the line of {A}. The line passes closest at *q*, which is *m* units along it.",
  ],
  within: [
    "How close?",
    "There the line is *d* from the centre. That is within the radius, so the line meets {B}.",
  ],
  wide: [
    "How close?",
    "Even there the line is more than a radius from the centre. There is no root, so {A} [misses] {B}.",
  ],
  chord: [
    "Half the chord",
    "Where the line meets the sphere, *r*, *d* and half the chord form a right triangle. Pythagoras gives that half, *h*, and so solves the quadratic in *t*.",
  ],
  two: [
    "The two roots",
    "The line enters *h* before *q* and leaves *h* after it. Both roots are ahead, so {A} [hits] {B} at the first.",
  ],
  tangent: ["The two roots", "*h* is 0, so the two roots are one: {A} [just touches] {B}."],
  inside: [
    "The two roots",
    "The line enters behind the start and leaves ahead of it: {A} starts inside {B}, which [counts as a hit].",
  ],
  surface: ["The two roots", "One root is 0: {A} starts on the surface of {B}, which [counts as a hit]."],
  behind: [
    "The two roots",
    "Both roots are negative: the line meets {B} only behind the start, so {A} [misses].",
  ],
} satisfies Record<string, Wording>;

export const slabs = {
  frame: [
    "Into the box’s frame",
    "Write the start *o* and direction *u* of {A} along the axes of {B}, from its centre. There the box is three slabs, each from −*h* to *h*.",
  ],
  aligned: [
    "Measure from the centre",
    "Measure the start *o* of {A} from the centre of {B}. The box is where three slabs overlap, each from −*h* to *h* on one axis.",
  ],
  slab: [
    "{axis} slab",
    "The line of {A} crosses the two walls of the {axis} slab at *t*₁ and *t*₂. Only between those is it inside this slab.",
  ],
  always: [
    "{axis} slab",
    "The direction has no {axis} part, so {A} runs along this slab. It starts inside, so it is inside for every *t*.",
  ],
  never: [
    "{axis} slab",
    "The direction has no {axis} part, so {A} runs along this slab. It starts outside and never gets in: it [misses] {B}.",
  ],
  overlapping: [
    "All three",
    "The last entry comes before the first exit. In between, {A} is in all three slabs at once, so it [hits] {B}.",
  ],
  inside: [
    "All three",
    "At *t* = 0, {A} is already in all three slabs: it starts in {B}, which [counts as a hit].",
  ],
  touching: ["All three", "The last entry and the first exit are the same *t*, so {A} [just touches] {B}."],
  apart: [
    "All three",
    "The first exit comes before the last entry: {A} is never in all three slabs at once, so it [misses] {B}.",
  ],
  behind: ["All three", "The line has left a slab before *t* = 0, where {A} begins, so it [misses] {B}."],
  short: ["All three", "The last entry is past the end of {A}: it stops short, and [misses] {B}."],
} satisfies Record<string, Wording>;

export const twoLines = {
  lines: [
    "Closest points of the lines",
    "Look along {coreB}, so that its line is a dot. Seen so, {coreA} has direction *u* and the dot has offset *w*. Project to find the *t* where the lines come closest.",
  ],
  parallel: [
    "Closest points of the lines",
    "The lines of {coreA} and {coreB} are parallel, so no one place is closest. Begin at the start of the first.",
  ],
  within: ["Stay between the ends", "That *t* is on {coreA}, so clamping leaves it where it is."],
  clamped: ["Stay between the ends", "That *t* is beyond an end of {coreA}, so clamp it to that end."],
  closest: [
    "Across and back",
    "From there take the nearest point *q* of {coreB}, and from *q* the nearest point *p* of {coreA}. No two points are closer.",
  ],
} satisfies Record<string, Wording>;

export const capsuleSolid = {
  hits: [
    "Does the core hit?",
    "A capsule is all that lies within its radius of a segment, its core. The core of {A} itself hits {B}, so they [meet].",
  ],
  clear: [
    "Does the core hit?",
    "A capsule is all that lies within its radius of a segment, its core. The core of {A} misses {B}, so find how near it comes.",
  ],
  ends: [
    "Try the two ends",
    "Find the closest point of {B} to each end of the core, and keep the nearer pair.",
  ],
  edges: [
    "Try each edge",
    "The middle of the core can come closer only at an edge of {B}. Find the closest points with each edge, and keep the nearest pair.",
  ],
} satisfies Record<string, Wording>;
