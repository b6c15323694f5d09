import type { Wording } from "./shared.ts";

/** By the sign of a signed distance. */
export const SIDES = {
  front: "Positive means in front, the side that *n* points to.",
  back: "Negative means behind, the side that *n* points away from.",
  on: "Zero means on the plane.",
};

export const spherePlane = {
  height: [
    "Measure along the normal",
    "Dot {centreA} with the unit normal *n* of {B}. That says how far from the origin it lies in the direction of *n*.",
  ],
  signedDistance: [
    "Signed distance",
    "Measured that way, every point of {B} is at *d*. Subtract it to get the signed distance *s*. {side}",
  ],
  apart: [
    "Compare with the radius",
    "The side does not matter, so drop the sign: {centreA} is more than a radius from {B}, and they [are apart].",
  ],
  touching: [
    "Compare with the radius",
    "Drop the sign: {centreA} is exactly one radius from {B}, so they [just touch], at *q*.",
  ],
  overlapping: [
    "Compare with the radius",
    "The side does not matter, so drop the sign: {centreA} is less than a radius from {B}, so the plane [cuts it].",
  ],
  pointApart: [
    "Is it zero?",
    "The signed distance is not 0, so {A} [is off] {B}. Going back by *s* along *n* gives the closest point *q*.",
  ],
  pointOn: ["Is it zero?", "The signed distance is 0, so {A} [is on] {B}."],
} satisfies Record<string, Wording>;

export const boxPlane = {
  signedDistance: [
    "Signed distance of the centre",
    "Find the signed distance *s* from {B} to {centreA}. {side}",
  ],
  lean: [
    "Each axis against the normal",
    "Dot *n* with each axis of {A}, which writes *n* in the box’s own frame. Each part says how far one unit along that axis moves towards or away from {B}.",
  ],
  leanAligned: [
    "Each axis against the normal",
    "The axes of {A} are the world’s, so the parts of *n* say how far one unit along each moves towards or away from {B}.",
  ],
  radius: [
    "Projected radius",
    "Walk each half size of {A} the way that heads for {B}. At that corner you have gone *r* along the normal, and no point goes farther.",
  ],
  apart: [
    "Compare",
    "The centre is farther from {B} than the projected radius, so not even the nearest corner of {A} reaches it: they [are apart].",
  ],
  touching: ["Compare", "The centre is exactly one projected radius from {B}, so {A} [just touches] it."],
  overlapping: [
    "Compare",
    "The centre is nearer to {B} than the projected radius, so {A} has corners on both sides: the plane [cuts it].",
  ],
} satisfies Record<string, Wording>;

export const twoPlanes = {
  cross: [
    "Cross the normals",
    "Cross the normals of {A} and {B}. The result *u* is at right angles to both, so it runs along both planes.",
  ],
  crossing: [
    "Are they parallel?",
    "*u* is not zero, so {A} and {B} are not parallel. Planes have no end, so they [cross], in a line that runs along *u*.",
  ],
  parallel: [
    "Are they parallel?",
    "*u* is zero, so {A} and {B} are parallel. That is not yet a miss: they may be the same plane.",
  ],
  apart: [
    "Compare their distances",
    "{flip}Measured along the same normal, the two planes have different values of *d*, so they [never meet].",
  ],
  coincident: [
    "Compare their distances",
    "{flip}Measured along the same normal, the two planes have the same *d*, so they [are the same plane].",
  ],
} satisfies Record<string, Wording>;

export const FLIPPED = "The normals are opposite, so flip the sign of one *d*. ";

export const cornersPlane = {
  corners: [
    "Signed distance of each corner",
    "Find the signed distance from {B} to each corner of {A}: positive on the side that *n* points to, negative on the other.",
  ],
  ends: [
    "Signed distance of each end",
    "Find the signed distance from {B} to each end of {coreA}: positive on the side that *n* points to, negative on the other.",
  ],
  range: ["Lowest and highest", "Every point of {A} lies between the lowest and the highest of these."],
  rangeWithRadius: [
    "Lowest and highest",
    "Take the lower and the higher, and widen by the radius. Every point of {A} lies in that range.",
  ],
  apart: [
    "Is zero in between?",
    "The range does not hold 0: all of {A} is on one side of {B}, so they [are apart].",
  ],
  touching: ["Is zero in between?", "The range ends exactly at 0, so {A} [just touches] {B}."],
  lying: ["Is zero in between?", "Every signed distance is 0, so {A} [lies in] {B}."],
  overlapping: [
    "Is zero in between?",
    "The range holds 0: {A} has points on both sides of {B}, so it [crosses] it.",
  ],
} satisfies Record<string, Wording>;
