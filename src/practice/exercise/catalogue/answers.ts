// The exercises that ask for more than yes or no.
import { aabb, obb, point, ray, sphere, triangle } from "../../../geometry/index.ts";
import type { Task } from "../task.ts";

const BOX = obb({ halfSize: [1.2, 0.6, 0.8], rotation: [0, 0.5, 0.4] });
const TRIANGLE = triangle({ a: [-1.5, -1, -0.5], b: [2, -1, 0.3], c: [0.2, 1.6, 0] });

export const closestOnBox: Task = {
  title: "Closest point of an OBB",
  question: "Which point of a solid, turned box is closest to a point? A point inside is its own.",
  query: "closestPoint",
  names: ["point", "box"],
  sample: [point({ position: [2.2, 1.4, 0.4] }), BOX],
  hints: [
    "Measure the point from the box's centre, along each of box.axes.",
    "Clamp each of those three numbers to ± its half size.",
    "Then go back to the world: from the centre, walk each clamped distance along its axis.",
  ],
};

export const closestOnTriangle: Task = {
  title: "Closest point of a triangle",
  question: "Which point of a filled triangle is closest to a point?",
  query: "closestPoint",
  names: ["point", "triangle"],
  sample: [point({ position: [1.8, 1, 1] }), TRIANGLE],
  hints: [
    "Drop the point onto the triangle's plane. If it lands inside, that is the answer.",
    "Otherwise the answer is on an edge. Clamping the weights does not find it.",
    "Find the closest point of each of the three edges, and keep the nearest.",
  ],
};

export const raycastSphere: Task = {
  title: "Raycast a sphere",
  question:
    "How far along a ray does it first meet a solid sphere, and what is the normal there? From inside, the distance is 0.",
  query: "raycast",
  names: ["ray", "sphere"],
  sample: [
    ray({ origin: [-2.5, 0, 0.5], direction: [1, 0.25, -0.1] }),
    sphere({ center: [0.8, 0, 0], radius: 1.1 }),
  ],
  hints: [
    "The line passes closest to the centre at m, and is in the sphere from m − h to m + h.",
    "The first of those is the hit, unless it is behind the start. Then the ray starts inside, or has already left.",
    "The normal runs from the centre to the hit. Give it length 1.",
  ],
};

export const raycastBox: Task = {
  title: "Raycast a box",
  question:
    "How far along a ray does it first meet a solid box, and what is that face's normal? From inside, the distance is 0.",
  query: "raycast",
  names: ["ray", "box"],
  sample: [
    ray({ origin: [-2.8, -0.4, 0.8], direction: [1, 0.2, -0.2] }),
    aabb({ center: [0.6, 0, 0], halfSize: [1, 0.8, 0.8] }),
  ],
  hints: [
    "The distance is the latest of the three slabs' entries, and at least 0.",
    "Remember which slab gave that entry: the normal runs along its axis.",
    "It faces the ray, so its sign is the opposite of the direction's on that axis.",
  ],
};

export const raycastTriangle: Task = {
  title: "Raycast a triangle",
  question:
    "How far along a ray does it hit a triangle, with what normal, and with what weights of a, b and c?",
  query: "raycast",
  names: ["ray", "triangle"],
  sample: [ray({ origin: [-2, 0.5, 2], direction: [1, -0.2, -1] }), TRIANGLE],
  hints: [
    "The yes-or-no test has all these numbers already.",
    "The normal faces the ray: negate it where dot(normal, direction) is positive.",
    "The weight of a comes from the sub-triangle that does not touch a. Möller–Trumbore's two weights are those of b and c.",
  ],
  strictGap: "to test the ray against the three edges when it lies in the plane or the corners are in a line",
};

export const depthSpheres: Task = {
  title: "Depth of two spheres",
  question: "How far, and which way, must the second sphere move to clear the first?",
  query: "penetration",
  names: ["a", "b"],
  sample: [sphere({ center: [-0.7, 0, 0], radius: 1.2 }), sphere({ center: [0.7, 0.3, 0], radius: 0.8 })],
  hints: [
    "The depth is how much the radii exceed the distance between the centres. This time you need the square root.",
    "The normal points from a to b, and has length 1.",
    "With the same centre there is no such direction. Any will do.",
  ],
};

export const depthSphereBox: Task = {
  title: "Depth of a sphere in an OBB",
  question: "How far, and which way, must a turned box move to clear a sphere?",
  query: "penetration",
  names: ["sphere", "box"],
  sample: [sphere({ center: [1.2, 1.1, 0], radius: 0.8 }), BOX],
  hints: [
    "While the centre is outside, the normal runs from it to the box's closest point, and the depth is what is left of the radius.",
    "When the centre is inside, it is its own closest point, and that gives no direction.",
    "Then leave by the nearest face: the depth is the radius plus the distance to it.",
  ],
};

export const depthBoxes: Task = {
  title: "Depth of two OBBs",
  question: "How far, and which way, must the second box move to clear the first?",
  query: "penetration",
  names: ["a", "b"],
  sample: [BOX, obb({ center: [1.6, 0.7, 0], halfSize: [1, 0.5, 0.6], rotation: [0.3, 0.5, 0.6] })],
  hints: [
    "Of the 15 axes, keep the one on which the shadows overlap least.",
    "Overlaps on different axes compare only if each axis has length 1.",
    "Turn each axis to point from a's centre towards b's. The overlap is then a's far end less b's near end, even where one shadow holds the other.",
  ],
};

export const sweepSpheres: Task = {
  title: "Sweep a sphere",
  question:
    "The first sphere slides by move. At what share of that does it first touch the second, and with what normal?",
  query: "sweep",
  names: ["a", "b"],
  sample: [sphere({ center: [-2.5, 0, 0], radius: 0.6 }), sphere({ center: [0.6, 0.7, 0], radius: 0.9 })],
  move: [5, 0, 0],
  hints: [
    "If they meet at the start, the time is 0.",
    "Shrink a to its centre, and grow b by that radius. The move is now a ray at a sphere.",
    "The time is that distance over the length of the move, and above 1 it is a miss. The normal joins the centres at that time.",
  ],
};
