import type { Chapter } from "../frame/index.ts";

export const convexShapes = {
  polygons: { title: "Polygons", steps: true, load: () => import("./polygons/polygons.tsx") },
  "convex-hull": {
    title: "The convex hull",
    steps: false,
    load: () => import("./convex-hull/convexHull.tsx"),
  },
  support: {
    title: "The support function",
    steps: false,
    load: () => import("./support.tsx"),
  },
  minkowski: { title: "The Minkowski difference", steps: true, load: () => import("./gjk/minkowski.ts") },
  gjk: { title: "GJK", steps: true, load: () => import("./gjk/gjk.ts") },
  epa: { title: "EPA", steps: true, load: () => import("./gjk/epa.ts") },
  manifold: {
    title: "The contact manifold",
    steps: false,
    load: () => import("./manifold/manifold.ts"),
  },
} satisfies Chapter;
