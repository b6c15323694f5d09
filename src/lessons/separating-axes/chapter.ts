import type { Chapter } from "../types.ts";

export const separatingAxes = {
  "obb-obb": { title: "OBB and OBB", steps: true, load: () => import("./obbObb.ts") },
} satisfies Chapter;
