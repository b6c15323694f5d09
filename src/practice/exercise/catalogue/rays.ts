import { aabb, plane, ray, sphere } from "../../../geometry/index.ts";
import type { Task } from "../task.ts";

export const rayPlane: Task = {
  title: "Ray and plane",
  question: "Does a ray hit a plane, from either side? The ray starts at its origin and never ends.",
  names: ["ray", "plane"],
  sample: [
    ray({ origin: [-1.5, 1.5, 0], direction: [1, -0.8, 0] }),
    plane({ normal: [0, 1, 0], distance: 0 }),
  ],
  hints: [
    "The ray's points are origin + t · direction. Put that into the plane's equation, dot(normal, p) = distance, and solve for t.",
    "You divide by dot(normal, direction). What does it mean when that is zero?",
    "A negative t is behind the origin, and so no hit. At t = 0 the ray starts on the plane, which counts.",
  ],
};

export const raySphere: Task = {
  title: "Ray and sphere",
  question: "Does a ray hit a solid sphere? A ray that starts inside does.",
  names: ["ray", "sphere"],
  sample: [
    ray({ origin: [-2.5, 0, 0.5], direction: [1, 0.15, -0.1] }),
    sphere({ center: [0.8, 0, 0], radius: 1.1 }),
  ],
  hints: [
    "Start with the whole line. It passes closest to the centre at t = m, where m = dot(center − origin, direction).",
    "If it is more than a radius from the centre there, it misses. If not, Pythagoras gives h, half the chord, and the line is in the sphere from m − h to m + h.",
    "The ray has no points with a negative t. It hits unless the line has already left the sphere by t = 0.",
  ],
};

export const rayBox: Task = {
  title: "Ray and box",
  question: "Does a ray hit a solid box whose edges run along x, y and z? A ray that starts inside does.",
  names: ["ray", "box"],
  sample: [
    ray({ origin: [-2.8, -0.4, 0.8], direction: [1, 0.2, -0.2] }),
    aabb({ center: [0.6, 0, 0], halfSize: [1, 0.8, 0.8] }),
  ],
  hints: [
    "The box is where three slabs overlap, one for each axis. For which values of t is the ray inside one slab?",
    "Keep the latest entry and the earliest exit, starting from 0 and Infinity. It is a hit if the entry is not after the exit.",
    "Going the negative way, the ray meets a slab's far side first. Parallel to a slab, it is inside for every t or for none.",
  ],
};
