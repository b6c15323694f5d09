import type { Chapter } from "../frame/index.ts";

export const boxesAndPlanes = {
  "aabb-aabb": { title: "AABB and AABB", steps: true, load: () => import("./aabbAABB.ts") },
  "aabb-plane": { title: "AABB and plane", steps: true, load: () => import("./aabbPlane.ts") },
  "obb-plane": { title: "OBB and plane", steps: true, load: () => import("./obbPlane.ts") },
  "plane-plane": { title: "Plane and plane", steps: true, load: () => import("./planePlane.ts") },
} satisfies Chapter;
