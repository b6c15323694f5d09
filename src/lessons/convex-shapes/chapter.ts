import type { Chapter } from "../frame/index.ts";

export const convexShapes = {
  polygons: { title: "Polygons", steps: true, load: () => import("./polygons/polygons.tsx") },
  "convex-hull": {
    title: "The convex hull",
    steps: false,
    notes: [24, 48],
    load: () => import("./convex-hull/convexHull.tsx"),
  },
  support: {
    title: "The support function",
    steps: false,
    notes: [24, 52],
    load: () => import("./support.tsx"),
  },
  manifold: {
    title: "The contact manifold",
    steps: false,
    notes: [24, 52],
    load: () => import("./manifold/manifold.ts"),
  },
} satisfies Chapter;
