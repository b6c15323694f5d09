import { meshRaycast } from "../mesh/raycast.ts";
import { enterCore } from "../raycast/enterCore.ts";

/** What casting a ray at a hull or a mesh needs besides. */
export const rays = { enterCore, meshRaycast };
