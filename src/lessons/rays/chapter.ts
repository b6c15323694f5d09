import type { Chapter } from "../frame/index.ts";

export const rays = {
  "ray-plane": { title: "Ray and plane", steps: true, load: () => import("./rayPlane.ts") },
  "ray-triangle": { title: "Ray and triangle", steps: true, load: () => import("./rayTriangle.ts") },
  "moller-trumbore": {
    title: "Möller–Trumbore",
    steps: true,
    load: () => import("./moller-trumbore/mollerTrumbore.ts"),
  },
  "ray-sphere": { title: "Ray and sphere", steps: true, load: () => import("./raySphere.ts") },
  "ray-box": { title: "Ray and box", steps: true, load: () => import("./rayBox.ts") },
} satisfies Chapter;
