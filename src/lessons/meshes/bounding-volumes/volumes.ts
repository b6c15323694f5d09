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

/** The most points that `hull` takes. */
const MOST_POINTS = 250_000;
const hulls = new WeakMap<object, Hull | null>();

/** `null` if it has more corners than a hull may. */
function wrap(vertices: readonly number[]): Hull | null {
  // Each vertex stands in the list once for every triangle that has it.
  const distinct = new Map<string, Vec3>();
  for (let at = 0; at < vertices.length; at += 3) {
    const p: Vec3 = [vertices[at]!, vertices[at + 1]!, vertices[at + 2]!];
    distinct.set(p.join(), p);
  }
  const all = [...distinct.values()];
  // Of too many, only those that are corners of their own share can be corners of the whole.
  const shares = Math.ceil(all.length / MOST_POINTS);
  const cornersOfShare = (share: number): readonly Vec3[] =>
    hull({ points: all.filter((_, i) => i % shares === share) }).surface.corners;
  const points = shares > 1 ? [...Array(shares).keys()].flatMap(cornersOfShare) : all;
  return points.length > MOST_POINTS ? null : hull({ points });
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
