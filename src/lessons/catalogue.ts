import { boxesAndPlanes } from "./boxes-and-planes/chapter.ts";
import { convexShapes } from "./convex-shapes/chapter.ts";
import { foundations } from "./foundations/chapter.ts";
import { inAGame } from "./in-a-game/chapter.ts";
import { meshes } from "./meshes/chapter.ts";
import { movingShapes } from "./moving-shapes/chapter.ts";
import { rays } from "./rays/chapter.ts";
import { separatingAxes } from "./separating-axes/chapter.ts";
import { spheres } from "./spheres/chapter.ts";
import { triangles } from "./triangles/chapter.ts";
import type { Chapter } from "./frame/types.ts";

/** Every lesson by name, in teaching order. */
export const CATALOGUE: Chapter = {
  ...foundations,
  ...spheres,
  ...boxesAndPlanes,
  ...separatingAxes,
  ...triangles,
  ...rays,
  ...convexShapes,
  ...movingShapes,
  ...meshes,
  ...inAGame,
};
