export const noLength = {
  title: "No length",
  segment:
    "Both ends of {shape} are the same point, so it has no direction of its own. Any will do: take that of *x*.",
  capsule:
    "The core of {shape} is a single point, so it has no direction of its own. Any will do: take that of *x*.",
};

export const closestOnLine = {
  project: {
    title: "Project on the line",
    point:
      "Dot the offset of {A} with the unit direction *u* of {B}. That gives *t*, how far along the endless line it lies.",
    sphere:
      "Dot the offset of the centre of {A} with the unit direction *u* of {B}. That gives *t*, how far along the endless line it lies.",
  },
  clampToSegment: {
    title: "Stay between the ends",
    within: "That *t* is on {B}, so clamping leaves it, and the closest point *q* is there.",
    before: "That *t* is before the start of {B}. Clamp it to 0: the closest point *q* is the start.",
    beyond: "That *t* is past the end of {B}. Clamp it: the closest point *q* is the end.",
  },
  clampToCore: {
    title: "Stay between the ends",
    within: "That *t* is on the core of {B}, so clamping leaves it, and the closest point *q* is there.",
    before:
      "That *t* is before the start of the core of {B}. Clamp it to 0: the closest point *q* is the start.",
    beyond: "That *t* is past the end of the core of {B}. Clamp it: the closest point *q* is the end.",
  },
  clampToRay: {
    title: "Stay ahead of the start",
    within: "That *t* is not negative, so it is on {B}, and the closest point *q* is there.",
    before: "That *t* is behind the start of {B}. Raise it to 0: the closest point *q* is the start.",
  },
};

export const closestOfLines = {
  lines: {
    title: "Closest points of the lines",
    skew: "Look along the line of {B}, so that it is a dot. Seen so, {A} has direction *u* and the dot has offset *w*. Project to find the *t* where the lines come closest.",
    parallel:
      "The lines of {A} and {B} are parallel, so no one place is closest. Begin at the start of the first.",
  },
  clamp: {
    title: "Stay between the ends",
    within: "That *t* is on {A}, so clamping leaves it where it is.",
    beyond: "That *t* is beyond an end of {A}, so clamp it to that end.",
    withinCore: "That *t* is on the core of {A}, so clamping leaves it where it is.",
    beyondCore: "That *t* is beyond an end of the core of {A}, so clamp it to that end.",
  },
  closest: {
    title: "Across and back",
    noCapsule:
      "From there take the nearest point *q* of {B}, and from *q* the nearest point *p* of {A}. No two points are closer.",
    oneCapsule:
      "From there take the nearest point *q* of the core of {B}, and from *q* the nearest point *p* of {A}. No two points are closer.",
    twoCapsules:
      "From there take the nearest point *q* of the core of {B}, and from *q* the nearest point *p* of the core of {A}. No two points are closer.",
  },
};

export const closestFeature = {
  core: {
    title: "Does the core hit?",
    hit: "A capsule is all that lies within its radius of a segment, its core. The core of {A} itself hits {B}, so they [meet].",
    miss: "A capsule is all that lies within its radius of a segment, its core. The core of {A} does not pierce {B}, so find how near it comes.",
  },
  ends: {
    title: "Try the two ends",
    sentence: "Find the closest point of {B} to each end of the core, and keep the nearer pair.",
  },
  edges: {
    title: "Try each edge",
    sentence:
      "The middle of the core can come closer only at an edge of {B}. Find the closest points with each edge, and keep the nearest pair.",
  },
};

export const leastDistance = {
  twoRadii: {
    title: "Compare with the radii",
    apart:
      "Leaving out the radii, they come within {distance}. The radii reach only {radii}, so {A} and {B} [are apart].",
    touching:
      "Leaving out the radii, they come within {distance}. The radii reach exactly that far, so {A} and {B} [just touch].",
    overlapping:
      "Leaving out the radii, they come within {distance}. The radii reach {radii}, so {A} and {B} [overlap].",
  },
  oneRadius: {
    title: "Compare with the radius",
    apart:
      "Leaving out the radius, they come within {distance}. The radius falls short of that, so {A} and {B} [are apart].",
    touching:
      "Leaving out the radius, they come within {distance}. The radius is exactly that, so {A} and {B} [just touch].",
    overlapping:
      "Leaving out the radius, they come within {distance}. The radius is more than that, so {A} and {B} [overlap].",
  },
  noRadius: {
    title: "Measure the distance",
    apart: "Even at their closest they are {distance} from each other, so {A} and {B} [are apart].",
    meeting: "The least distance is 0, so {A} and {B} [meet] there.",
  },
};
