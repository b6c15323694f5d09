import { describe } from "../contact/describe.ts";
import { coreOf, isBounded } from "../core/coreOf.ts";
import { tuple } from "../fields.ts";
import { pairAt, pointsBetween } from "../manifold/points.ts";
import { spanning } from "../manifold/spanning.ts";
import type { Contact, Manifold, ManifoldPoint } from "../results.ts";
import type { Bounded, Shape, TriangleMesh } from "../shapes.ts";
import { along, mean, negate } from "../vector.ts";
import { A_CONTACT, FREELY, type Spend } from "./budget.ts";
import { surfacesNear, type Surface } from "./surfaces.ts";
import { Vicinity } from "./Vicinity.ts";

/** Whether a pair with a mesh has manifolds, and so a way out. All that follows takes only such pairs. */
export const hasManifolds = (a: Shape, b: Shape): boolean =>
  [a, b].some((shape) => shape.kind !== "triangleMesh" && isBounded(shape));

function vicinityOf(a: Shape, b: Shape, spend: Spend): Vicinity {
  const [mesh, shape] = a.kind === "triangleMesh" ? [a, b] : [b, a];
  return new Vicinity(mesh as TriangleMesh, shape as Bounded, spend);
}

const swapped = ({ pointA, pointB, distance }: ManifoldPoint): ManifoldPoint => ({
  pointA: pointB,
  pointB: pointA,
  distance,
});

function manifoldOf(
  vicinity: Vicinity,
  { push, parts }: Surface,
  margin: number,
  inOrder: boolean,
): Manifold {
  const { core, tolerance } = vicinity;
  const setting = { normal: push.normal, margin, tolerance };
  const cores = [push.part, ...parts()].map(coreOf);
  vicinity.spend(A_CONTACT * cores.length);
  const points = [pairAt(push.point, push.distance, setting), ...pointsBetween(cores, core, setting)];
  const normal = tuple(...(inOrder ? push.normal : negate(push.normal)));
  return { normal, points: spanning(inOrder ? points : points.map(swapped), normal, tolerance) };
}

function manifoldsOf(vicinity: Vicinity, margin: number, inOrder: boolean): Manifold[] {
  // Depths that only rounding tells apart keep their order, whichever shape comes first.
  const deeper = ({ points: [p] }: Manifold, { points: [q] }: Manifold): number =>
    Math.abs(p!.distance - q!.distance) > 8 * vicinity.tolerance ? p!.distance - q!.distance : 0;
  return surfacesNear(vicinity, margin)
    .map((surface) => manifoldOf(vicinity, surface, margin, inOrder))
    .sort(deeper);
}

export const meshManifolds = (a: Shape, b: Shape, margin: number): Manifold[] =>
  manifoldsOf(vicinityOf(a, b, FREELY), margin, a.kind === "triangleMesh");

/** The contact of the deepest manifold, amid its deepest points, and the triangle there. The shapes must meet. */
export function meshOverlap(a: Shape, b: Shape, spend: Spend): { result: Contact; index: number } {
  const vicinity = vicinityOf(a, b, spend);
  const { tolerance } = vicinity;
  const { normal, points } = manifoldsOf(vicinity, 0, true)[0]!;
  const { distance, pointA } = points[0]!;
  const amid = mean(points.filter((p) => p.distance <= distance + 4 * tolerance).map((p) => p.pointA));
  const onMesh = vicinity.at(amid).length > 0 ? amid : pointA;
  const onShape = along(onMesh, normal, distance);
  const result =
    a.kind === "triangleMesh"
      ? describe(distance, normal, onMesh, onShape, tolerance)
      : describe(distance, negate(normal), onShape, onMesh, tolerance);
  return { result, index: vicinity.at(onMesh, 1000 * tolerance)[0]!.index };
}
