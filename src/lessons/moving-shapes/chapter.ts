import type { Chapter } from "../frame/index.ts";

export const movingShapes = {
  tunnelling: {
    title: "Tunnelling",
    steps: false,
    notes: [56, 104],
    load: () => import("./tunnelling/tunnelling.tsx"),
  },
  "swept-sphere": {
    title: "A swept sphere",
    steps: false,
    notes: [76, 76],
    load: () => import("./swept-sphere/sweptSphere.ts"),
  },
  "swept-aabb": {
    title: "A swept AABB",
    steps: false,
    notes: [108, 132],
    load: () => import("./swept-aabb/sweptAABB.ts"),
  },
  "time-of-impact": { title: "Time of impact", steps: true, load: () => import("./timeOfImpact.tsx") },
} satisfies Chapter;
