import {
  aabb,
  hull,
  interval,
  obb,
  sphere,
  type AABB,
  type Hull,
  type OBB,
  type Sphere,
  type TriangleMesh,
} from "../../../geometry/index.ts";
import { WORLD_AXES } from "../../../geometry/rotation.ts";
import { ORIGIN } from "../../../geometry/vector.ts";
import { along, cross, dot, type Vec3 } from "../../../vector.ts";
import { MODEL_RADIUS } from "../triangles.ts";

export type Volume = Sphere | AABB | OBB | Hull;

/** The box that fits a model along three axes: its shadow on each gives one side. */
function boxAlong(model: TriangleMesh, axes: OBB["axes"]) {
  const shadows = axes.map((axis) => interval(model, axis));
  const [x, y, z] = shadows.map(({ min, max }) => (max - min) / 2);
  const center = shadows.reduce((p, { min, max }, i) => along(p, axes[i]!, (min + max) / 2), ORIGIN);
  return { center, halfSize: [x!, y!, z!] as Vec3 };
}

/** Round a model that turns about the middle of its own box. */
export function volumesOf(model: TriangleMesh, ownHull: Hull | null): [Sphere, AABB, OBB, Hull | null] {
  return [
    sphere({ radius: MODEL_RADIUS }),
    aabb(boxAlong(model, WORLD_AXES)),
    obb({ ...boxAlong(model, model.axes), quaternion: model.quaternion }),
    ownHull && hull({ ...ownHull, quaternion: model.quaternion }),
  ];
}

export function spaceIn(volume: Volume): number {
  if (volume.kind === "sphere") return (4 / 3) * Math.PI * volume.radius ** 3;
  if (volume.kind !== "hull") return volume.halfSize.reduce((product, half) => product * 2 * half, 1);
  // Each triangle of each face makes a tetrahedron with the origin.
  const { corners, faces } = volume.surface;
  let sum = 0;
  for (const { loop } of faces)
    for (let i = 2; i < loop.length; i++)
      sum += dot(corners[loop[0]!]!, cross(corners[loop[i - 1]!]!, corners[loop[i]!]!));
  return Math.max(0, sum / 6);
}

/** How many numbers it takes to store. */
export const numbersIn = (volume: Volume): number =>
  volume.kind === "hull"
    ? 3 * volume.surface.corners.length + 7
    : { sphere: 4, aabb: 6, obb: 10 }[volume.kind];
