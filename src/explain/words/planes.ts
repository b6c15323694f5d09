export const sideOfPlane = {
  front: "Positive means in front, the side that *n* points to.",
  behind: "Negative means behind, the side that *n* points away from.",
  on: "Zero means on {B}.",
};

export const signedDistance = {
  height: {
    title: "Measure along the normal",
    point:
      "Dot {A} with the unit normal *n* of {B}. That says how far from the origin it lies in the direction of *n*.",
    sphere:
      "Dot the centre of {A} with the unit normal *n* of {B}. That says how far from the origin it lies in the direction of *n*.",
  },
  subtract: {
    title: "Signed distance",
    sentence: "Measured that way, every point of {B} is at *d*. Subtract it to get the signed distance *s*.",
  },
  compareRadius: {
    title: "Compare with the radius",
    apart:
      "The side does not matter, so drop the sign: the centre of {A} is more than a radius from {B}, and they [are apart].",
    touching:
      "Drop the sign: the centre of {A} is exactly one radius from {B}, so they [just touch], at *q*.",
    overlapping:
      "The side does not matter, so drop the sign: the centre of {A} is less than a radius from {B}, which [cuts it].",
  },
  compareZero: {
    title: "Is it zero?",
    off: "The signed distance is not 0, so {A} [is off] {B}. Going back by *s* along *n* gives the closest point *q*.",
    on: "The signed distance is 0, so {A} [is on] {B}.",
  },
};

export const projectedRadius = {
  centre: {
    title: "Signed distance of the centre",
    sentence: "Find the signed distance *s* from {B} to the centre of {A}.",
  },
  normal: {
    title: "Each axis against the normal",
    obb: "Dot *n* with each axis of {A}, which writes *n* in the box’s own frame. Each part says how far one unit along that axis moves towards or away from {B}.",
    aabb: "The axes of {A} are the world’s, so the parts of *n* say how far one unit along each moves towards or away from {B}.",
  },
  radius: {
    title: "Projected radius",
    sentence:
      "Walk each half size of {A} the way that heads for {B}. At that corner you have gone *r* along the normal, and no point goes farther.",
  },
  compare: {
    title: "Compare",
    apart:
      "The centre is farther from {B} than the projected radius, so not even the nearest corner of {A} reaches it: they [are apart].",
    touching: "The centre is exactly one projected radius from {B}, so {A} [just touches] it.",
    overlapping:
      "The centre is nearer to {B} than the projected radius, so {A} has corners on both sides, and [is cut] by it.",
  },
};

export const crossedNormals = {
  cross: {
    title: "Cross the normals",
    sentence:
      "Cross the normals of {A} and {B}. The result *u* is at right angles to both, so it runs along both planes.",
  },
  parallel: {
    title: "Are they parallel?",
    crossing:
      "*u* is not zero, so {A} and {B} are not parallel. Planes have no end, so they [cross], in a line that runs along *u*.",
    parallel: "*u* is zero, so {A} and {B} are parallel. That is not yet a miss: they may be the same plane.",
  },
  compare: {
    title: "Compare their distances",
    opposite: "The normals are opposite, so flip the sign of one *d*.",
    apart:
      "Measured along the same normal, the two planes have different values of *d*, so they [never meet].",
    same: "Measured along the same normal, the two planes have the same *d*, so they [are the same plane].",
  },
};

export const signedRange = {
  corners: {
    title: "Signed distance of each corner",
    sentence:
      "Find the signed distance from {B} to each corner of {A}: positive on the side that *n* points to, negative on the other.",
  },
  ends: {
    title: "Signed distance of each end",
    segment:
      "Find the signed distance from {B} to each end of {A}: positive on the side that *n* points to, negative on the other.",
    capsule:
      "Find the signed distance from {B} to each end of the core of {A}: positive on the side that *n* points to, negative on the other.",
  },
  supports: {
    title: "The two support points",
    sentence:
      "Only two corners of {A} matter: the furthest against *n*, and the furthest along it. Find the signed distance from {B} to each.",
  },
  range: {
    title: "Lowest and highest",
    noRadius: "Every point of {A} lies between the lowest and the highest of these.",
    withRadius:
      "Take the lower and the higher, and widen by the radius. Every point of {A} lies in that range.",
  },
  compare: {
    title: "Is zero in between?",
    apart: "The range does not hold 0: all of {A} is on one side of {B}, so they [are apart].",
    touching: "The range ends exactly at 0, so {A} [just touches] {B}.",
    inPlane: "Every signed distance is 0, so {A} [lies in] {B}.",
    overlapping: "The range holds 0: {A} has points on both sides of {B}, so it [crosses] it.",
  },
};
