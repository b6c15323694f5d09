import type { Chapter } from "../frame/index.ts";

export const triangles = {
  "triangle-plane": {
    title: "The plane of a triangle",
    steps: false,
    load: () => import("./trianglePlane.ts"),
  },
  "point-in-triangle": {
    title: "Point in triangle",
    steps: true,
    load: () => import("./pointInTriangle.ts"),
  },
  barycentric: { title: "Barycentric weights", steps: true, load: () => import("./barycentric.ts") },
} satisfies Chapter;
