import {
  aabb,
  hull,
  interval,
  obb,
  ShapeError,
  sphere,
  type AABB,
  type Hull,
  type OBB,
  type Sphere,
  type TriangleMesh,
} from "../../../geometry/index.ts";
import { along, cross, dot, type Vec3 } from "../../../vector.ts";
import { WORLD_AXES } from "../../kit/corners.ts";
import { ORIGIN } from "../../kit/vectors.ts";
import { MODEL_RADIUS } from "../triangles.ts";

export type Volume = Sphere | AABB | OBB | Hull;

/** The box that fits a model along three axes: its shadow on each gives one side. */
function boxAlong(model: TriangleMesh, axes: OBB["axes"]) {
  const shadows = axes.map((axis) => interval(model, axis));
  const [x, y, z] = shadows.map(({ min, max }) => (max - min) / 2);
  const center = shadows.reduce((p, { min, max }, i) => along(p, axes[i]!, (min + max) / 2), ORIGIN);
  return { center, halfSize: [x!, y!, z!] as Vec3 };
}

/** `hull` takes only so many points, so a large model is wrapped piece by piece, and then the pieces' corners. */
const PIECE = 3 * 100_000;
const hulls = new WeakMap<object, Hull | null>();

/** `null` if it has more corners than a hull may. */
function wrap(vertices: readonly number[]): Hull | null {
  const corners = new Map<string, Vec3>();
  for (let at = 0; at < vertices.length; at += PIECE)
    for (const p of hull({ points: vertices.slice(at, at + PIECE) }).surface.corners)
      corners.set(p.join(), p);
  try {
    return hull({ points: [...corners.values()] });
  } catch (error) {
    if (error instanceof ShapeError) return null;
    throw error;
  }
}

function hullOf({ vertices, quaternion }: TriangleMesh): Hull | null {
  if (!hulls.has(vertices)) hulls.set(vertices, wrap(vertices));
  const own = hulls.get(vertices);
  return own ? hull({ ...own, quaternion }) : null;
}

/** Round a model that turns about the middle of its own box. */
export function volumesOf(model: TriangleMesh): [Sphere, AABB, OBB, Hull | null] {
  return [
    sphere({ radius: MODEL_RADIUS }),
    aabb(boxAlong(model, WORLD_AXES)),
    obb({ ...boxAlong(model, model.axes), quaternion: model.quaternion }),
    hullOf(model),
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
