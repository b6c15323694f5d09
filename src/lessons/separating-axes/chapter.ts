import type { Chapter } from "../frame/index.ts";

export const separatingAxes = {
  "separating-axis": {
    title: "The separating axis",
    steps: false,
    load: () => import("./separatingAxis.ts"),
  },
  "aabb-obb": { title: "AABB and OBB", steps: true, load: () => import("./aabbObb.ts") },
  "obb-obb": { title: "OBB and OBB", steps: true, load: () => import("./obbObb.ts") },
  "push-out": { title: "Pushing out", steps: true, load: () => import("./pushOut.ts") },
  "triangle-box": { title: "Triangle and box", steps: true, load: () => import("./triangleBox.ts") },
  "triangle-triangle": {
    title: "Triangle and triangle",
    steps: true,
    load: () => import("./triangleTriangle.ts"),
  },
} satisfies Chapter;
