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
  solution: `const { a, b, c } = triangle;
const p = point.position;
const n = normalize(cross(sub(b, a), sub(c, a)));

// Is it in the plane, but for rounding?
const s = dot(n, sub(p, a));
if (Math.abs(s) > 1e-12 * length(sub(b, a)))
  return false;

// Twice the signed area of p with an edge.
const area = (from, to) =>
  dot(n, cross(sub(from, p), sub(to, p)));
const areas = [area(b, c), area(c, a), area(a, b)];
// Each weight has the sign of its area.
return areas.every((x) => x >= 0);`,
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
  solution: `const { a, b, c } = triangle;
const n = normalize(cross(sub(b, a), sub(c, a)));

const s = dot(n, sub(ray.origin, a));
const rate = dot(n, ray.direction);
if (rate === 0) return false; // parallel
const t = -s / rate;
if (t < 0) return false; // behind the origin
const p = add(ray.origin, scale(ray.direction, t));

// Twice the signed area of p with an edge.
const area = (from, to) =>
  dot(n, cross(sub(from, p), sub(to, p)));
const areas = [area(b, c), area(c, a), area(a, b)];
// Each weight has the sign of its area.
return areas.every((x) => x >= 0);`,
  strictGap: "to test the ray against the three edges when it lies in the plane or the corners are in a line",
};
