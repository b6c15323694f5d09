import type { Wording } from "./shared.ts";

export const twoSpheres = {
  offset: ["Offset between the centres", "Subtract to get *v*, the vector from {centreA} to {centreB}."],
  square: [
    "Its squared length",
    "Dot *v* with itself to get *d*², the distance squared. There is no need to take the root.",
  ],
  reach: [
    "Add the radii",
    "Laid end to end, the radii of {A} and {B} reach {reach}: any farther apart, and they miss.",
  ],
  reachOfOne: [
    "The radius",
    "A point is a sphere of radius 0, so the reach is just the other radius: {reach}.",
  ],
  apart: [
    "Compare the squares",
    "The squared distance is more than the squared reach, so {A} and {B} [are apart]. Squaring keeps the order of two lengths.",
  ],
  touching: [
    "Compare the squares",
    "The squared distance equals the squared reach, so {A} and {B} [just touch]. Touching counts: the test is ≤, not <.",
  ],
  overlapping: [
    "Compare the squares",
    "The squared distance is less than the squared reach, so {A} and {B} [overlap]. Squaring keeps the order of two lengths.",
  ],
  contained: [
    "Compare the squares",
    "The squared distance is less than the squared reach, so they [overlap]. One lies wholly inside the other, which counts: spheres are solid.",
  ],
} satisfies Record<string, Wording>;

export const withinRadius = {
  apart: [
    "Compare with the radius",
    "Even *q*, the closest point of {B}, is more than a radius from {centreA}, so they [are apart].",
  ],
  touching: [
    "Compare with the radius",
    "The closest point *q* is exactly one radius from {centreA}, so {A} [just touches] {B}.",
  ],
  overlapping: [
    "Compare with the radius",
    "The closest point *q* belongs to {B} and is less than a radius from {centreA}, so they [overlap].",
  ],
  pointApart: [
    "Measure the distance",
    "Even *q*, the closest point of {B}, is {distance} away, so {A} [is outside].",
  ],
  pointIn: ["Measure the distance", "The closest point *q* is {A} itself, so it [belongs to] {B}."],
} satisfies Record<string, Wording>;

export const sphereBox = {
  bounds: [
    "The box’s three ranges",
    "On each of *x*, *y* and *z*, {B} covers one range: from its centre minus its half size to its centre plus it.",
  ],
  frame: [
    "Into the box’s frame",
    "Measure {centreA} from the centre of {B}, along the box’s own three axes. In these coordinates the box is an AABB.",
  ],
  clamp: ["Clamp each coordinate", "Clamp each coordinate of {centreA} to the range of {B}. {region}"],
  world: [
    "Back to the world",
    "Walk the clamped distances from the centre of {B} along its axes. That is *q*, its closest point to {centreA}.",
  ],
} satisfies Record<string, Wording>;

/** By how many coordinates the clamp moved. */
export const REGIONS = [
  "None moves: it is in the box already, and is its own closest point.",
  "One moves, so the closest point is on a face.",
  "Two move, so the closest point is on an edge.",
  "All three move, so the closest point is a corner.",
] as const;

export const sphereLine = {
  project: [
    "Project on the line",
    "Dot the offset of {centreA} with the unit direction *u* of {coreB}. That gives *t*, how far along the endless line it lies.",
  ],
  within: [
    "Stay between the ends",
    "That *t* is on {coreB}, so clamping leaves it, and the closest point *q* is there.",
  ],
  before: [
    "Stay between the ends",
    "That *t* is before the start of {coreB}. Clamp it to 0: the closest point *q* is the start.",
  ],
  beyond: [
    "Stay between the ends",
    "That *t* is past the end of {coreB}. Clamp it: the closest point *q* is the end.",
  ],
} satisfies Record<string, Wording>;

/** For the closest points of two cores, each of which may have a radius. */
export const withinReach = {
  apart: [
    "Compare with the radii",
    "Leaving out the radii, they come within {distance}. The radii reach only {reach}, so {A} and {B} [are apart].",
  ],
  touching: [
    "Compare with the radii",
    "Leaving out the radii, they come within {distance}. The radii reach exactly that far, so {A} and {B} [just touch].",
  ],
  overlapping: [
    "Compare with the radii",
    "Leaving out the radii, they come within {distance}. The radii reach {reach}, so {A} and {B} [overlap].",
  ],
  oneApart: [
    "Compare with the radius",
    "Leaving out the radius, they come within {distance}. The radius falls short of that, so {A} and {B} [are apart].",
  ],
  oneTouching: [
    "Compare with the radius",
    "Leaving out the radius, they come within {distance}. The radius is exactly that, so {A} and {B} [just touch].",
  ],
  oneOverlapping: [
    "Compare with the radius",
    "Leaving out the radius, they come within {distance}. The radius is more than that, so {A} and {B} [overlap].",
  ],
  thinApart: [
    "Measure the distance",
    "Even at their closest they are {distance} from each other, so {A} and {B} [are apart].",
  ],
  thinMeet: ["Measure the distance", "The least distance is 0, so {A} and {B} [meet] there."],
} satisfies Record<string, Wording>;
