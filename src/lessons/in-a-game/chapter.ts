import type { Chapter } from "../frame/index.ts";

export const inAGame = {
  picking: { title: "Picking", steps: false, load: () => import("./picking/picking.ts") },
  "navigation-mesh": {
    title: "Navigation mesh",
    steps: false,
    load: () => import("./navigation-mesh/navigationMesh.ts"),
  },
  capsules: {
    title: "Capsules",
    steps: false,
    load: () => import("./capsules/capsules.ts"),
  },
  "broad-phase": {
    title: "Broad phase",
    steps: false,
    load: () => import("./broad-phase/broadPhase.ts"),
  },
  rounding: {
    title: "Rounding",
    steps: false,
    load: () => import("./rounding/rounding.ts"),
  },
} satisfies Chapter;
