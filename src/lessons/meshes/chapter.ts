import type { Chapter } from "../frame/index.ts";

export const meshes = {
  "bounding-volumes": {
    title: "Bounding volumes",
    steps: false,
    load: () => import("./bounding-volumes/boundingVolumes.ts"),
  },
  bvh: { title: "A tree of boxes", steps: false, load: () => import("./bvh/bvh.ts") },
  "point-in-mesh": {
    title: "Point in a mesh",
    steps: false,
    load: () => import("./point-in-mesh/pointInMesh.ts"),
  },
  frustum: {
    title: "The frustum",
    steps: false,
    load: () => import("./frustum/frustum.ts"),
  },
} satisfies Chapter;
