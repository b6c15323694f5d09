import type { Chapter } from "../types.ts";

export const spheres = {
  "sphere-sphere": { title: "Sphere and sphere", steps: true, load: () => import("./sphereSphere.ts") },
} satisfies Chapter;
