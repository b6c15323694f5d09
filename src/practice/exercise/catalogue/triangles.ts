import { point, ray, triangle } from "../../../geometry/index.ts";
import type { Task } from "../task.ts";

export const pointInTriangle: Task = {
  title: "Point in triangle",
  question: "Is a point in a triangle? The triangle has no thickness, and the point may be off its plane.",
  names: ["point", "triangle"],
  sample: [
    point({ position: [-0.75, -0.5, 0] }),
    triangle({ a: [-2, -1, 0], b: [2, -1, 0], c: [0.5, 1.5, 0] }),
  ],
  hints: [
    "There are two questions: is the point in the triangle's plane, and is it inside all three edges?",
    "With n = cross(b − a, c − a), the point p is in the plane when dot(n, p − a) is zero. Allow a little rounding, in proportion to the triangle's size.",
    "Each edge makes a smaller triangle with p. Inside, none of their normals points against n. Compare them with n, not with each other: on an edge's line, one of them is zero.",
  ],
  strictGap: "to treat three corners in a line as a segment",
};

export const rayTriangle: Task = {
  title: "Ray and triangle",
  question: "Does a ray hit a triangle, from either side? The ray starts at its origin and never ends.",
  names: ["ray", "triangle"],
  sample: [
    ray({ origin: [-2, 0.5, 2], direction: [1, -0.2, -1] }),
    triangle({ a: [-1.5, -1, -0.5], b: [2, -1, 0.3], c: [0.2, 1.6, 0] }),
  ],
  hints: [
    "First find where the ray meets the triangle's plane, then ask whether that point is in the triangle.",
    "With n = cross(b − a, c − a), the ray meets the plane at t = dot(n, a − origin) / dot(n, direction). There is no hit if the divisor is zero or t is negative.",
    "The weight of a corner is the signed area that the hit makes with the opposite edge, over the whole area. It is a hit when none of the three is negative.",
  ],
  strictGap: "to test the ray against the three edges when it lies in the plane or the corners are in a line",
};
