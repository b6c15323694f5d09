import type { Chapter } from "../frame/index.ts";

export const movingShapes = {
  tunnelling: {
    title: "Tunnelling",
    steps: false,
    load: () => import("./tunnelling/tunnelling.tsx"),
  },
  "swept-sphere": {
    title: "A swept sphere",
    steps: false,
    load: () => import("./swept-sphere/sweptSphere.ts"),
  },
  "swept-aabb": {
    title: "A swept AABB",
    steps: false,
    load: () => import("./swept-aabb/sweptAABB.ts"),
  },
  "time-of-impact": { title: "Time of impact", steps: true, load: () => import("./timeOfImpact.tsx") },
} satisfies Chapter;
