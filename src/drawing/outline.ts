import { radiusOf, verticesOf } from "../geometry/core/coreOf.ts";
import { treeOf } from "../geometry/mesh/MeshTree.ts";
import { outOfFrame, UNPOSED, type Posed } from "../geometry/pose.ts";
import type { Shape, Hull } from "../geometry/shapes.ts";
import { support } from "../geometry/support.ts";
import type { Vec3 } from "../geometry/vector.ts";

/** The points of a hull with no more than this are each shown, and can each be dragged. */
const FEW_POINTS = 24;

export const hasFewPoints = ({ points }: Pick<Hull, "points">): boolean => points.length <= FEW_POINTS;

/** Each face as a fan from its first corner: three indices of corners for each triangle. */
export const fansOf = ({ surface }: Hull): [number, number, number][] =>
  surface.faces.flatMap(({ loop }) =>
    loop.slice(2).map((corner, i): [number, number, number] => [loop[0]!, loop[i + 1]!, corner]),
  );

const STEPS = [-1, 0, 1];
/** From the middle of a cube to its faces, edges and corners. */
const WAYS = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z): Vec3 => [x, y, z]))).filter((way) =>
  way.some(Boolean),
);

/** Makes something once for a hull's points or a mesh's triangles, however the shape then moves. */
export function perList<T>(make: (unposed: Posed) => T): (shape: Posed) => T {
  const made = new WeakMap<object, T>();
  return (shape) => {
    const key = shape.kind === "hull" ? shape.surface : treeOf(shape);
    if (!made.has(key)) made.set(key, make({ ...shape, ...UNPOSED }));
    return made.get(key)!;
  };
}

const extremesOf = perList((shape): readonly Vec3[] =>
  shape.kind === "hull" && shape.surface.corners.length <= WAYS.length
    ? shape.surface.corners
    : WAYS.map((way) => support(shape, way)),
);

export interface Outline {
  readonly points: readonly Vec3[];
  readonly radius: number;
}

/** A few points, grown by a radius, that tell where a shape is and how large: its vertices, or its extreme ones. */
export function outlineOf(shape: Shape): Outline {
  if (shape.kind === "hull" || shape.kind === "triangleMesh")
    return { points: extremesOf(shape).map((p) => outOfFrame(shape, p)), radius: 0 };
  return { points: verticesOf(shape), radius: radiusOf(shape) };
}
