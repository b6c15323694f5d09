// oxlint-disable import/default -- Vite gives a ?raw import its default export
import type { Hull } from "../../../src/geometry/index.ts";
import type { Vec3 } from "../../../src/geometry/vector.ts";
import * as code from "../code/noProgress.ts";
import source from "../code/noProgress.ts?raw";
import type { Mistake } from "../mistake.ts";

// prettier-ignore
const points: Vec3[] = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];

export const noProgress: Mistake<Hull, Hull> = {
  code,
  source,
  preset: {
    description: "Two octahedra that touch tip to tip.",
    shapes: {
      a: { kind: "hull", label: "A", points, position: [-1, 1, 0], rotation: [0, 0, 0] },
      b: { kind: "hull", label: "B", points, position: [1, 1, 0], rotation: [0, 0, 0] },
    },
    view: [0.25, 0.3, 1],
  },
  snap: 0.25,
  fault:
    "The loop ends only when a support point falls short of the origin, or a tetrahedron surrounds it. Here the origin is on the line between the first two, so no tetrahedron forms. Push B straight into A, and it still hangs. Drag B off that line, or away, and it ends.",
  mend: "A support point that gets no further than the simplex brings nothing new, so stop. It did not fall short of the origin, so the shapes meet.",
  evidence: (a, b) =>
    code.faulty(a, b) === code.mended(a, b)
      ? "In this scene the loop ends by itself."
      : "It was cut off after 200 rounds, still finding the same point. Without that limit it would never return.",
};
