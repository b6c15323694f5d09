import { aabb, obb, plane, sphere } from "../../../geometry/index.ts";
import type { Task } from "../task.ts";

export const sphereSphere: Task = {
  title: "Sphere and sphere",
  question: "Do two solid spheres share a point?",
  names: ["a", "b"],
  sample: [sphere({ center: [-1.2, 0, 0], radius: 1.2 }), sphere({ center: [1.4, 0.3, 0], radius: 0.8 })],
  hints: [
    "Drag the spheres until they just touch. How far apart are their centres then?",
    "They meet when the distance between the centres is at most the sum of the radii. That covers one inside the other too.",
    "Neither side is negative, so you can compare their squares and skip the square root. Square the whole sum, not each radius.",
  ],
};

export const sphereAabb: Task = {
  title: "Sphere and AABB",
  question: "Does a solid sphere share a point with a solid box whose edges run along x, y and z?",
  names: ["sphere", "box"],
  sample: [sphere({ center: [2.2, 1.2, 0.4], radius: 0.8 }), aabb({ halfSize: [1.2, 0.7, 0.9] })],
  hints: [
    "If any point of the box is in the sphere, then the one closest to the sphere's centre is.",
    "Find that point one coordinate at a time: clamp the centre's coordinate to the box's range on that axis.",
    "Compare its distance from the centre with the radius. Growing the box by the radius is not the same: it is wrong near edges and corners.",
  ],
};

export const sphereObb: Task = {
  title: "Sphere and OBB",
  question: "Does a solid sphere share a point with a solid box that may be turned any way?",
  names: ["sphere", "box"],
  sample: [
    sphere({ center: [2.3, 0.9, 0.4], radius: 0.8 }),
    obb({ halfSize: [1.2, 0.6, 0.8], rotation: [0, 0.5, 0.4] }),
  ],
  hints: [
    "Seen along its own axes, an OBB is an AABB. A sphere looks the same from everywhere.",
    "Subtract the box's centre from the sphere's, then take the dot product with each of box.axes. Those three numbers are the centre in the box's frame.",
    "Clamp each of them to ± its half size, and compare the distance that the clamp moved the point with the radius.",
  ],
  strictGap:
    "to measure in the box's own frame, since the way back to the world rounds and a radius may be 0",
};

export const spherePlane: Task = {
  title: "Sphere and plane",
  question: "Does a plane cut or touch a sphere? The plane has two sides and no thickness.",
  names: ["sphere", "plane"],
  sample: [sphere({ center: [0, 1.5, 0], radius: 1 }), plane({ normal: [0.2, 1, 0.1], distance: 0 })],
  hints: [
    "Only the centre's distance from the plane matters.",
    "dot(plane.normal, p) − plane.distance is how far p is from the plane: positive on the side that the normal points to, negative on the other.",
    "A sphere far behind the plane misses it too, so drop the sign before you compare with the radius.",
  ],
};
