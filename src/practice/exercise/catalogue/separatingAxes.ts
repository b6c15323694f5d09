import { aabb, obb } from "../../../geometry/index.ts";
import type { Task } from "../task.ts";

export const aabbObb: Task = {
  title: "AABB and OBB",
  question: "Does a solid box along x, y and z share a point with one that may be turned any way?",
  names: ["aabb", "obb"],
  sample: [
    aabb({ center: [-1.3, 0, 0], halfSize: [0.9, 0.8, 0.8] }),
    obb({ center: [1.4, 0.3, 0], halfSize: [1, 0.5, 0.6], rotation: [0.3, 0.5, 0.6] }),
  ],
  hints: [
    "The boxes are apart exactly when there is an axis on which their shadows do not meet. Write the test for one axis first.",
    "On an axis, a box reaches halfSize[i] · |dot(its axis i, axis)| from its centre, summed over i. The AABB's own axes are x, y and z.",
    "Try 15 axes: three of each box, and the nine cross products of one from each. Parallel edges give a zero cross product: skip it before you normalise.",
  ],
};

export const obbObb: Task = {
  title: "OBB and OBB",
  question: "Do two solid boxes, each turned any way, share a point?",
  names: ["a", "b"],
  sample: [
    obb({ center: [-1.4, 0, 0], halfSize: [1, 0.6, 0.7], rotation: [0, 0.4, -0.3] }),
    obb({ center: [1.4, 0.3, 0], halfSize: [1, 0.5, 0.6], rotation: [0.3, 0.5, 0.6] }),
  ],
  hints: [
    "The boxes are apart exactly when there is an axis on which their shadows do not meet. On an axis, a box reaches halfSize[i] · |dot(axes[i], axis)| from its centre, summed over i.",
    "The six face normals are not enough. When an edge passes an edge, the gap shows only at right angles to both: add the nine cross products of an axis of a with an axis of b.",
    "Parallel edges give a zero cross product, and normalising that gives NaN. Skip such an axis: the other axes cover the case.",
  ],
};
