import { ray } from "../construct.ts";
import { raycast } from "../raycast/raycast.ts";
import { WORLD_AXES } from "../rotation.ts";
import type { TriangleMesh } from "../shapes.ts";
import { negate, type Vec3 } from "../vector.ts";

/** Whether there are triangles on all six sides of a point. */
export const surrounds = (mesh: TriangleMesh, origin: Vec3): boolean =>
  [...WORLD_AXES, ...WORLD_AXES.map(negate)].every((direction) => raycast(ray({ origin, direction }), mesh));
