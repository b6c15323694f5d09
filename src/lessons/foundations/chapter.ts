import type { Chapter } from "../frame/index.ts";

export const foundations = {
  "vector-projection": {
    title: "Vector projection",
    steps: false,
    load: () => import("./vectorProjection.tsx"),
  },
  intervals: { title: "Intervals", steps: false, load: () => import("./intervals.tsx") },
  "signed-distance": {
    title: "Signed distance",
    steps: false,
    load: () => import("./signedDistance.tsx"),
  },
  "closest-point": { title: "Closest point", steps: true, load: () => import("./closestPoint.tsx") },
} satisfies Chapter;
