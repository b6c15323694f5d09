import type { Chapter } from "../frame/index.ts";

export const inAGame = {
  picking: { title: "Picking", steps: false, notes: [236, 440], load: () => import("./picking/picking.ts") },
  "navigation-mesh": {
    title: "Navigation mesh",
    steps: false,
    notes: [136, 190],
    load: () => import("./navigation-mesh/navigationMesh.ts"),
  },
  capsules: {
    title: "Capsules",
    steps: false,
    notes: [124, 140],
    load: () => import("./capsules/capsules.ts"),
  },
  "broad-phase": {
    title: "Broad phase",
    steps: false,
    notes: [168, 190],
    load: () => import("./broad-phase/broadPhase.ts"),
  },
  rounding: {
    title: "Rounding",
    steps: false,
    notes: [200, 204],
    load: () => import("./rounding/rounding.ts"),
  },
} satisfies Chapter;
