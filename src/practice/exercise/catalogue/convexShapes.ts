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
  solution: `const place = ({ points, position, axes }) =>
  points.map((p) => axes.reduce(
    (sum, axis, i) => add(sum, scale(axis, p[i])),
    position));
const [A, B] = [place(a), place(b)];
const furthest = (points, d) => points.reduce(
  (p, q) => (dot(q, d) > dot(p, d) ? q : p));
const support = (d) =>
  sub(furthest(A, d), furthest(B, scale(d, -1)));
const slack =
  1e-12 * Math.max(...[...A, ...B].map(length));

// From a point, line or plane to the origin.
const unit = (v) => scale(v, 1 / (length(v) || 1));
const towardsOrigin = ([first, ...rest]) => {
  const axes = [];
  // Twice, to take out what rounding left.
  const across = (v) => [...axes, ...axes].reduce(
    (u, e) => sub(u, scale(e, dot(u, e))), v);
  for (const p of rest)
    axes.push(unit(across(sub(p, first))));
  return unit(across(scale(first, -1)));
};

let simplex = [support([1, 1, 1])];
for (let round = 0; round < 64; round++) {
  // The nearest part has no corner in front.
  let near = { distance: slack };
  for (let n = 1; n < 2 ** simplex.length; n++) {
    const part = simplex.filter((_, i) => n >> i & 1);
    if (part.length === 4) continue;
    const d = towardsOrigin(part);
    const distance = -dot(part[0], d);
    const behind = simplex.every(
      (p) => dot(p, d) + distance <= slack / 16);
    if (behind && distance > near.distance)
      near = { part, d, distance };
  }
  // None faces the origin: it is inside.
  if (!near.part) return true;

  // If w falls short, d is a separating axis.
  const w = support(near.d);
  if (dot(w, near.d) < -slack / 2) return false;
  simplex = [...near.part, w];
}
return true;`,
};
