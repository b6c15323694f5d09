import { WORLD_AXES } from "./rotation.ts";
import type { Hull, TriangleMesh } from "./shapes.ts";
import { along, dot, type Vec3 } from "./vector.ts";

/** A shape whose points lie in a frame of its own. */
export type Posed = Hull | TriangleMesh;

export const UNPOSED = { position: [0, 0, 0], quaternion: [0, 0, 0, 1], axes: WORLD_AXES } as const;

/** Where a point of the shape's own frame lies. */
export const outOfFrame = ({ position, axes }: Posed, p: Vec3): Vec3 =>
  along(along(along(position, axes[0], p[0]), axes[1], p[1]), axes[2], p[2]);

/** A direction, as the shape's own frame has it. */
export const intoFrame = ({ axes }: Posed, v: Vec3): Vec3 => [
  dot(v, axes[0]),
  dot(v, axes[1]),
  dot(v, axes[2]),
];
