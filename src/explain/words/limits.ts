/** Where the textbook method is wrong or cannot run, a last step says why, and gives the answer. */
export const limits = {
  countsAsZero: "The code takes anything under EPSILON for 0.",
  title: "Beyond the textbook",
  why: {
    close: "They touch, or come so close that rounding or EPSILON decides the method’s test.",
    parallel: "The method took an angle under EPSILON for none, and here it matters.",
    sliver:
      "A shape has collapsed to a line or a point, or nearly, so it has no normal that the method can trust.",
    edgeOn: "{A} lies in the plane of {B}, so there is no single crossing, and the method gives up.",
    triangles:
      "The test of one triangle fails here: at a touch, on a sliver, or in the triangle’s own plane.",
  },
  saysHit: "The code answers “hit”, which is wrong.",
  saysMiss: "The code answers “miss”, which is wrong.",
  isRight: "The code’s answer happens to be right.",
  meet: "Measured with more care, {A} and {B} [meet].",
  apart: "Measured with more care, {A} and {B} [are apart].",
};
