// A mesh meets a shape if one of its triangles does. A tree of boxes says which few are worth asking.
import type {
  AABB,
  Capsule,
  Hull,
  OBB,
  Plane,
  Point,
  Ray,
  Segment,
  Sphere,
  Triangle,
  TriangleMesh,
} from "../../geometry/shapes.ts";
import { scale } from "../../geometry/vector.ts";
import { descend, type DescentSteps } from "../routines/descend.ts";
import { boxOf, childrenOf, isLeaf, rootOf, triangleOf, type TreeNode } from "../routines/tree.ts";
import { capsuleOBB, capsuleTriangle } from "./capsules.ts";
import { rayInTrianglePlane, segmentInTrianglePlane } from "./flat.ts";
import { hullOBB, hullTriangle } from "./hulls.ts";
import { obbPlane, trianglePlane } from "./planes.ts";
import { pointOBB, pointTriangle } from "./points.ts";
import { rayOBB, rayTriangle } from "./rays.ts";
import { segmentOBB, segmentTriangle } from "./segments.ts";
import { aabbOBB, aabbTriangle, obbTriangle, twoOBBs, twoTriangles } from "./separatingAxes.ts";
import { sphereOBB, sphereTriangle } from "./spheres.ts";

/** Leaves out what its test of a triangle does. */
export function pointMesh(point: Point, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(point, point.position, mesh, pointOBB, pointTriangle, steps);
}

/** Leaves out what its test of a triangle does. */
export function segmentMesh(segment: Segment, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(segment, segment.start, mesh, segmentOBB, segmentTriangle, steps);
}

/** Leaves out what its test of a triangle does. */
export function rayMesh(ray: Ray, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(ray, ray.origin, mesh, rayOBB, rayTriangle, steps);
}

/** Leaves out what its test of a triangle does. */
export function segmentFlatMesh(segment: Segment, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(segment, segment.start, mesh, segmentOBB, segmentInTrianglePlane, steps);
}

/** Leaves out what its test of a triangle does. */
export function rayFlatMesh(ray: Ray, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(ray, ray.origin, mesh, rayOBB, rayInTrianglePlane, steps);
}

/** Leaves out what its test of a triangle does. */
export function planeMesh(plane: Plane, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(
    plane,
    scale(plane.normal, plane.distance),
    mesh,
    (_, box) => obbPlane(box, plane),
    (_, triangle) => trianglePlane(triangle, plane),
    steps,
  );
}

/** Leaves out what its test of a triangle does. */
export function triangleAndMesh(triangle: Triangle, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(triangle, triangle.a, mesh, (_, box) => obbTriangle(box, triangle), twoTriangles, steps);
}

/** Leaves out what its test of a triangle does. */
export function sphereMesh(sphere: Sphere, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(sphere, sphere.center, mesh, sphereOBB, sphereTriangle, steps);
}

/** Leaves out what its test of a triangle does. */
export function capsuleMesh(capsule: Capsule, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(capsule, capsule.start, mesh, capsuleOBB, capsuleTriangle, steps);
}

/** Leaves out what its test of a triangle does. */
export function aabbMesh(box: AABB, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(box, box.center, mesh, aabbOBB, aabbTriangle, steps);
}

/** Leaves out what its test of a triangle does. */
export function obbMesh(box: OBB, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(box, box.center, mesh, twoOBBs, obbTriangle, steps);
}

/** Leaves out what its test of a triangle does. */
export function hullMesh(hull: Hull, mesh: TriangleMesh, steps?: DescentSteps): boolean {
  return descend(hull, hull.position, mesh, hullOBB, hullTriangle, steps);
}

/** Leaves out what its test of a triangle does. */
export function twoMeshes(a: TriangleMesh, b: TriangleMesh, steps?: DescentSteps): boolean {
  function search(p: TreeNode, q: TreeNode, level: number): boolean {
    const boxA = boxOf(a, p);
    const boxB = boxOf(b, q);
    const met = twoOBBs(boxA, boxB);
    steps?.box(level, met, p.triangles.length * q.triangles.length, [boxA, boxB]);
    if (!met) return false;

    if (isLeaf(p) && isLeaf(q)) return p.triangles.some((s) => q.triangles.some((t) => test(s, t)));
    // Open the one that holds more.
    steps?.split();
    return p.triangles.length >= q.triangles.length
      ? childrenOf(a, p).some((half) => search(half, q, level + 1))
      : childrenOf(b, q).some((half) => search(p, half, level + 1));
  }

  function test(s: number, t: number): boolean {
    const ofA = triangleOf(a, s);
    const ofB = triangleOf(b, t);
    steps?.triangle([ofA, ofB]);
    return twoTriangles(ofA, ofB);
  }

  // The first two triangles that meet end the search.
  const hit = search(rootOf(a), rootOf(b), 0);
  steps?.verdict();
  return hit;
}
