import type { Chapter } from "../frame/index.ts";

export const spheres = {
  "sphere-sphere": { title: "Sphere and sphere", steps: true, load: () => import("./sphereSphere.ts") },
  "sphere-aabb": { title: "Sphere and AABB", steps: true, load: () => import("./sphereAABB.ts") },
  "sphere-obb": { title: "Sphere and OBB", steps: true, load: () => import("./sphereOBB.ts") },
  "sphere-plane": { title: "Sphere and plane", steps: true, load: () => import("./spherePlane.ts") },
} satisfies Chapter;
