import { aabb, obb, plane } from "../../../geometry/index.ts";
import type { Task } from "../task.ts";

export const aabbAabb: Task = {
  title: "AABB and AABB",
  question: "Do two solid boxes, with edges along x, y and z, share a point?",
  names: ["a", "b"],
  sample: [
    aabb({ center: [-1, 0, 0], halfSize: [1, 0.7, 0.8] }),
    aabb({ center: [1.3, 0.5, 0.2], halfSize: [0.7, 0.9, 0.6] }),
  ],
  hints: [
    "Looking for a corner of one box inside the other is not enough: two bars can cross with no corner inside.",
    "A box is three intervals, one on each axis. The boxes meet only if the intervals meet on all three.",
    "Two intervals are apart in just two ways: the second starts after the first ends, or the first starts after the second ends.",
  ],
};

export const aabbPlane: Task = {
  title: "AABB and plane",
  question: "Does a plane cut or touch a box whose edges run along x, y and z?",
  names: ["box", "plane"],
  sample: [
    aabb({ center: [0, 1.5, 0], halfSize: [1, 0.7, 0.8] }),
    plane({ normal: [0.3, 1, 0.1], distance: 0 }),
  ],
  hints: [
    "Along the plane's normal, the plane is a single number and the box is an interval round its centre.",
    "How far does the box reach from its centre along the normal? Each of its three half sizes adds a share.",
    "The share of axis i is halfSize[i] · |normal[i]|. Compare the total with the centre's distance from the plane, as for a sphere.",
  ],
};

export const obbPlane: Task = {
  title: "OBB and plane",
  question: "Does a plane cut or touch a box that may be turned any way?",
  names: ["box", "plane"],
  sample: [
    obb({ center: [0, 1.6, 0], halfSize: [1.1, 0.6, 0.7], rotation: [0.2, 0.5, 0.5] }),
    plane({ normal: [0, 1, 0], distance: 0 }),
  ],
  hints: [
    "Compare how far the box reaches along the normal with how far its centre is from the plane.",
    "Each of box.axes leans toward the normal by dot(axis, normal).",
    "Take the absolute value of each lean before you multiply by its half size and add: the furthest corner picks the better sign on every axis.",
  ],
};

export const planePlane: Task = {
  title: "Plane and plane",
  question: "Do two endless planes share a point?",
  names: ["a", "b"],
  sample: [plane({ normal: [0, 1, 0], distance: 0 }), plane({ normal: [1, 0.6, 0], distance: 0 })],
  hints: [
    "Planes that are not parallel always cross. The cross product of the normals tells you which case you have.",
    "Parallel planes can still meet: they may be one and the same plane.",
    "One plane can be written in two ways, with both its normal and its distance negated. The point scale(normal, distance) is the same for both.",
  ],
};
