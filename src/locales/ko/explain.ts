import type { EXPLAIN } from "../../explain/words/index.ts";
import type { Translation } from "../../messages/section.ts";
import * as axes from "./explain/axes.ts";
import * as closest from "./explain/closest.ts";
import * as convex from "./explain/convex.ts";
import { flat } from "./explain/flat.ts";
import { limits } from "./explain/limits.ts";
import * as lines from "./explain/lines.ts";
import * as meshes from "./explain/meshes.ts";
import * as planes from "./explain/planes.ts";
import * as rays from "./explain/rays.ts";
import * as shared from "./explain/shared.ts";
import * as triangles from "./explain/triangles.ts";

export const explain: Translation<typeof EXPLAIN> = {
  ...shared,
  ...closest,
  ...lines,
  ...planes,
  ...rays,
  ...triangles,
  ...axes,
  ...meshes,
  ...convex,
  limits,
  flat,
};
