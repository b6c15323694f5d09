import type { Chapter } from "../frame/index.ts";

export const meshes = {
  "bounding-volumes": {
    title: "Bounding volumes",
    steps: false,
    notes: [200, 260],
    load: () => import("./bounding-volumes/boundingVolumes.ts"),
  },
  bvh: { title: "A tree of boxes", steps: false, notes: [144, 176], load: () => import("./bvh/bvh.ts") },
  "point-in-mesh": {
    title: "Point in a mesh",
    steps: false,
    notes: [72, 92],
    load: () => import("./point-in-mesh/pointInMesh.ts"),
  },
  frustum: {
    title: "The frustum",
    steps: false,
    notes: [204, 232],
    load: () => import("./frustum/frustum.ts"),
  },
} satisfies Chapter;
