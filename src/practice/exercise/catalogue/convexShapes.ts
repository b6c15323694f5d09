import { hull } from "../../../geometry/index.ts";
import type { Task } from "../task.ts";

// prettier-ignore
const PYRAMID = [[-1, -0.8, 0.8], [1, -0.8, 0.8], [1, -0.8, -0.8], [-1, -0.8, -0.8], [0, 1, 0]] as const;

export const gjk: Task = {
  title: "GJK",
  question: "Do two solid convex hulls meet? Their points are in their own frames, and no faces are needed.",
  names: ["a", "b"],
  sample: [
    hull({ points: PYRAMID, position: [-1.3, 0, 0] }),
    hull({ points: PYRAMID, position: [1.4, 0.3, 0], rotation: [0.3, 0.5, 0.9] }),
  ],
  hints: [
    "A point p of a hull is at position + p[0] · axes[0] + p[1] · axes[1] + p[2] · axes[2]. The support point of A − B along d is that of a along d, minus that of b against it.",
    "Keep a simplex of support points. Look from its nearest corner, edge or triangle towards the origin. If the support point that way falls short of the origin, they are apart.",
    "To find the nearest part, try each: its plane faces the origin, and the right one has no corner in front of it. If none has the origin in front, the simplex holds it. Give the loop a limit.",
  ],
};
