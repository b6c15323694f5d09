export const squaredDistance = {
  offsetOfCentres: {
    title: "Offset between the centres",
    sentence: "Subtract to get *v*, the vector from the centre of {A} to the centre of {B}.",
  },
  offsetToCentre: {
    title: "Offset to the centre",
    sentence: "Subtract to get *v*, the vector from {A} to the centre of {B}.",
  },
  offsetOfPoints: {
    title: "Offset between the points",
    sentence: "Subtract to get *v*, the vector from {A} to {B}.",
  },
  square: {
    title: "Its squared length",
    sentence: "Dot *v* with itself to get *d*², the distance squared. There is no need to take the root.",
  },
  radii: {
    title: "Add the radii",
    sentence: "Laid end to end, the radii of {A} and {B} reach {radii}: any farther apart, and they miss.",
  },
  compareSpheres: {
    title: "Compare the squares",
    apart:
      "The squared distance is more than the radii’s sum squared, so {A} and {B} [are apart]. Squaring keeps the order of two lengths.",
    touching:
      "The squared distance equals the radii’s sum squared, so {A} and {B} [just touch]. Touching counts: the test is ≤, not <.",
    overlapping:
      "The squared distance is less than the radii’s sum squared, so {A} and {B} [overlap]. Squaring keeps the order of two lengths.",
    contained:
      "The squared distance is less than the radii’s sum squared, so they [overlap]. One lies wholly inside the other, which counts: both are solid.",
  },
  comparePoint: {
    title: "Compare the squares",
    apart: "The squared distance is more than the squared radius, so {A} [is outside] {B}.",
    touching:
      "The squared distance equals the squared radius, so {A} [is on the boundary] of {B}. That counts: the test is ≤, not <.",
    overlapping: "The squared distance is less than the squared radius, so {A} [is inside] {B}.",
  },
  compareZero: {
    title: "Is it zero?",
    apart: "The squared distance is not 0, so {A} and {B} [are apart].",
    same: "The squared distance is 0, so {A} and {B} [are the same point].",
  },
};

export const closestPoint = {
  compareRadius: {
    title: "Compare with the radius",
    apart:
      "Even *q*, the closest point of {B}, is more than a radius from the centre of {A}, so they [are apart].",
    touching: "The closest point *q* is exactly one radius from the centre of {A}, so it [just touches] {B}.",
    overlapping:
      "The closest point *q* belongs to {B} and is less than a radius from the centre of {A}, so they [overlap].",
  },
  measure: {
    title: "Measure the distance",
    apart: "Even *q*, the closest point of {B}, is {distance} away, so {A} [is outside].",
    inside: "The closest point *q* is {A} itself, so it [belongs to] {B}.",
  },
};

export const closestOnBox = {
  bounds: {
    title: "The box’s three ranges",
    sentence:
      "On each of *x*, *y* and *z*, {B} covers one range: from its centre minus its half size to its centre plus it.",
  },
  frame: {
    title: "Into the box’s frame",
    point:
      "Measure {A} from the centre of {B}, along the box’s own three axes. In these coordinates the box is an AABB.",
    sphere:
      "Measure the centre of {A} from the centre of {B}, along the box’s own three axes. In these coordinates the box is an AABB.",
  },
  clamp: {
    title: "Clamp each coordinate",
    point: "Clamp each coordinate of {A} to the range of {B}.",
    sphere: "Clamp each coordinate of the centre of {A} to the range of {B}.",
    inside: "None moves: it is in the box already, and is its own closest point.",
    onFace: "One moves, so the closest point is on a face.",
    onEdge: "Two move, so the closest point is on an edge.",
    onCorner: "All three move, so the closest point is a corner.",
  },
  world: {
    title: "Back to the world",
    point:
      "Walk the clamped distances from the centre of {B} along its axes. That is *q*, its closest point to {A}.",
    sphere:
      "Walk the clamped distances from the centre of {B} along its axes. That is *q*, its closest point to the centre of {A}.",
  },
};
