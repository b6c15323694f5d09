import type { Kind, Shape, ShapeOf } from "../geometry/shapes.ts";
import type { Draft, StepContext } from "./context.ts";
import * as capsules from "./methods/capsules.ts";
import * as flat from "./methods/flat.ts";
import * as hulls from "./methods/hulls.ts";
import * as meshes from "./methods/meshes.ts";
import * as planes from "./methods/planes.ts";
import * as points from "./methods/points.ts";
import * as rays from "./methods/rays.ts";
import * as segments from "./methods/segments.ts";
import * as axes from "./methods/separatingAxes.ts";
import * as spheres from "./methods/spheres.ts";
import { boxPlaneSteps } from "./steps/boxPlane.ts";
import { capsuleSolidSteps } from "./steps/capsuleSolid.ts";
import { convexSteps, rayHullSteps } from "./steps/convex.ts";
import { cornersPlaneSteps } from "./steps/cornersPlane.ts";
import { CutShort, descentSteps } from "./steps/descent.ts";
import { edgeOnSteps, lineTriangleSteps } from "./steps/lineTriangle.ts";
import { pointAABBSteps, pointOBBSteps } from "./steps/pointBox.ts";
import { pointLineSteps } from "./steps/pointLine.ts";
import { pointPlaneSteps } from "./steps/pointPlane.ts";
import { pointTriangleSteps } from "./steps/pointTriangle.ts";
import { rayPlaneSteps } from "./steps/rayPlane.ts";
import { raySphereSteps } from "./steps/raySphere.ts";
import { separatingAxesSteps } from "./steps/separatingAxes.ts";
import { slabsSteps } from "./steps/slabs.ts";
import { twoAABBsSteps } from "./steps/twoAABBs.ts";
import { twoLinesSteps } from "./steps/twoLines.ts";
import { twoPlanesSteps } from "./steps/twoPlanes.ts";
import { twoSpheresSteps } from "./steps/twoSpheres.ts";
import type { MethodName } from "./words/shared.ts";

/** A method calls one of these with what it has just computed, and it drafts the steps, if there are any. */
export type Steps = Readonly<Record<string, (...values: never[]) => Draft | readonly Draft[] | null>>;

/** A method, bound to two shapes. */
export interface Run {
  readonly method: MethodName;
  /** The key of its listing. */
  readonly program: string;
  readonly answer: () => boolean;
  /** Gives the answer too, with each of its steps passed through `record`. */
  readonly narrate: (context: StepContext, record: <S extends Steps>(steps: S) => S) => boolean;
}

type Row = (a: Shape, b: Shape, isFlat: boolean) => Run | null;

/** scripts/listings/programs.mjs reads the calls of this and of `flatRow`, so write their kinds out in place. */
function row<A extends Kind, B extends Kind, S extends Steps>(
  method: MethodName,
  kindA: A,
  kindB: B,
  test: (a: ShapeOf<NoInfer<A>>, b: ShapeOf<NoInfer<B>>, steps?: NoInfer<S>) => boolean,
  steps: (context: StepContext, a: ShapeOf<NoInfer<A>>, b: ShapeOf<NoInfer<B>>) => S,
): Row {
  return (a, b) =>
    isOf(kindA, a) && isOf(kindB, b)
      ? {
          method,
          program: `${kindA} ${kindB}`,
          answer: () => test(a, b),
          narrate(context, record) {
            const told = record(steps(context, a, b));
            try {
              return test(a, b, told);
            } catch (error) {
              if (!(error instanceof CutShort)) throw error;
              told.verdict!();
              return context.hit;
            }
          },
        }
      : null;
}

/** A row that serves only flat figures. */
const flatRow: typeof row = (...values) => {
  const inner = row(...values);
  return (a, b, isFlat) => {
    const run = isFlat ? inner(a, b, isFlat) : null;
    return run && { ...run, program: `flat ${run.program}` };
  };
};

const isOf = <K extends Kind>(kind: K, shape: Shape): shape is ShapeOf<K> => kind === shape.kind;

const TABLE = [
  flatRow("barycentric-hit", "ray", "triangle", flat.rayInTrianglePlane, edgeOnSteps),
  flatRow("barycentric-hit", "segment", "triangle", flat.segmentInTrianglePlane, edgeOnSteps),
  flatRow("tree-descent", "ray", "triangleMesh", meshes.rayFlatMesh, descentSteps),
  flatRow("tree-descent", "segment", "triangleMesh", meshes.segmentFlatMesh, descentSteps),
  row("squared-distance", "point", "point", points.twoPoints, twoSpheresSteps),
  row("squared-distance", "point", "sphere", points.pointSphere, twoSpheresSteps),
  row("squared-distance", "sphere", "sphere", spheres.twoSpheres, twoSpheresSteps),
  row("clamp", "point", "aabb", points.pointAABB, pointAABBSteps),
  row("clamp", "sphere", "aabb", spheres.sphereAABB, pointAABBSteps),
  row("clamp-in-own-frame", "point", "obb", points.pointOBB, pointOBBSteps),
  row("clamp-in-own-frame", "sphere", "obb", spheres.sphereOBB, pointOBBSteps),
  row("signed-distance", "point", "plane", points.pointPlane, pointPlaneSteps),
  row("signed-distance", "sphere", "plane", spheres.spherePlane, pointPlaneSteps),
  row("closest-on-triangle", "point", "triangle", points.pointTriangle, pointTriangleSteps),
  row("closest-on-triangle", "sphere", "triangle", spheres.sphereTriangle, pointTriangleSteps),
  row("closest-on-line", "point", "segment", points.pointSegment, pointLineSteps),
  row("closest-on-line", "point", "ray", points.pointRay, pointLineSteps),
  row("closest-on-line", "point", "capsule", points.pointCapsule, pointLineSteps),
  row("closest-on-line", "sphere", "segment", spheres.sphereSegment, pointLineSteps),
  row("closest-on-line", "sphere", "capsule", spheres.sphereCapsule, pointLineSteps),
  row("projected-radius", "aabb", "plane", planes.aabbPlane, boxPlaneSteps),
  row("projected-radius", "obb", "plane", planes.obbPlane, boxPlaneSteps),
  row("sides-of-plane", "segment", "plane", planes.segmentPlane, cornersPlaneSteps),
  row("sides-of-plane", "capsule", "plane", planes.capsulePlane, cornersPlaneSteps),
  row("sides-of-plane", "triangle", "plane", planes.trianglePlane, cornersPlaneSteps),
  row("crossed-normals", "plane", "plane", planes.twoPlanes, twoPlanesSteps),
  row("plane-hit", "ray", "plane", rays.rayPlane, rayPlaneSteps),
  row("two-roots", "ray", "sphere", rays.raySphere, raySphereSteps),
  row("barycentric-hit", "ray", "triangle", rays.rayTriangle, lineTriangleSteps),
  row("barycentric-hit", "segment", "triangle", segments.segmentTriangle, lineTriangleSteps),
  row("slabs", "ray", "aabb", rays.rayAABB, slabsSteps),
  row("slabs", "ray", "obb", rays.rayOBB, slabsSteps),
  row("slabs", "segment", "aabb", segments.segmentAABB, slabsSteps),
  row("slabs", "segment", "obb", segments.segmentOBB, slabsSteps),
  row("closest-of-lines", "ray", "ray", rays.twoRays, twoLinesSteps),
  row("closest-of-lines", "segment", "ray", segments.segmentRay, twoLinesSteps),
  row("closest-of-lines", "segment", "segment", segments.twoSegments, twoLinesSteps),
  row("closest-of-lines", "ray", "capsule", capsules.rayCapsule, twoLinesSteps),
  row("closest-of-lines", "segment", "capsule", capsules.segmentCapsule, twoLinesSteps),
  row("closest-of-lines", "capsule", "capsule", capsules.twoCapsules, twoLinesSteps),
  row("closest-feature", "capsule", "triangle", capsules.capsuleTriangle, capsuleSolidSteps),
  row("closest-feature", "capsule", "aabb", capsules.capsuleAABB, capsuleSolidSteps),
  row("closest-feature", "capsule", "obb", capsules.capsuleOBB, capsuleSolidSteps),
  row("intervals", "aabb", "aabb", axes.twoAABBs, twoAABBsSteps),
  row("separating-axes", "obb", "obb", axes.twoOBBs, separatingAxesSteps),
  row("separating-axes", "triangle", "triangle", axes.twoTriangles, separatingAxesSteps),
  row("separating-axes", "aabb", "obb", axes.aabbOBB, separatingAxesSteps),
  row("separating-axes", "aabb", "triangle", axes.aabbTriangle, separatingAxesSteps),
  row("separating-axes", "obb", "triangle", axes.obbTriangle, separatingAxesSteps),
  row("sides-of-plane", "hull", "plane", hulls.hullPlane, cornersPlaneSteps),
  row("gjk", "ray", "hull", hulls.rayHull, rayHullSteps),
  row("gjk", "hull", "hull", hulls.twoHulls, convexSteps),
  row("gjk", "hull", "point", hulls.hullPoint, convexSteps),
  row("gjk", "point", "hull", hulls.pointHull, convexSteps),
  row("gjk", "hull", "segment", hulls.hullSegment, convexSteps),
  row("gjk", "segment", "hull", hulls.segmentHull, convexSteps),
  row("gjk", "hull", "triangle", hulls.hullTriangle, convexSteps),
  row("gjk", "triangle", "hull", hulls.triangleHull, convexSteps),
  row("gjk", "hull", "sphere", hulls.hullSphere, convexSteps),
  row("gjk", "sphere", "hull", hulls.sphereHull, convexSteps),
  row("gjk", "hull", "capsule", hulls.hullCapsule, convexSteps),
  row("gjk", "capsule", "hull", hulls.capsuleHull, convexSteps),
  row("gjk", "hull", "aabb", hulls.hullAABB, convexSteps),
  row("gjk", "aabb", "hull", hulls.aabbHull, convexSteps),
  row("gjk", "hull", "obb", hulls.hullOBB, convexSteps),
  row("gjk", "obb", "hull", hulls.obbHull, convexSteps),
  row("tree-descent", "point", "triangleMesh", meshes.pointMesh, descentSteps),
  row("tree-descent", "segment", "triangleMesh", meshes.segmentMesh, descentSteps),
  row("tree-descent", "ray", "triangleMesh", meshes.rayMesh, descentSteps),
  row("tree-descent", "plane", "triangleMesh", meshes.planeMesh, descentSteps),
  row("tree-descent", "triangle", "triangleMesh", meshes.triangleAndMesh, descentSteps),
  row("tree-descent", "sphere", "triangleMesh", meshes.sphereMesh, descentSteps),
  row("tree-descent", "capsule", "triangleMesh", meshes.capsuleMesh, descentSteps),
  row("tree-descent", "aabb", "triangleMesh", meshes.aabbMesh, descentSteps),
  row("tree-descent", "obb", "triangleMesh", meshes.obbMesh, descentSteps),
  row("tree-descent", "hull", "triangleMesh", meshes.hullMesh, descentSteps),
  row("tree-descent", "triangleMesh", "triangleMesh", meshes.twoMeshes, descentSteps),
];

/** The method for two shapes, and whether it takes them the other way round. */
export function methodFor(a: Shape, b: Shape, isFlat: boolean): { run: Run; swapped: boolean } {
  for (const swapped of [false, true]) {
    const run = TABLE.map((row) => (swapped ? row(b, a, isFlat) : row(a, b, isFlat))).find(Boolean);
    if (run) return { run, swapped };
  }
  throw new Error(`explain: no method for the kinds "${a.kind}" and "${b.kind}".`);
}
