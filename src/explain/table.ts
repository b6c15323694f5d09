import type { Kind, Shape, ShapeOf } from "../geometry/shapes.ts";
import type { LISTINGS } from "./listings.generated.ts";
import { boxPlane } from "./methods/boxPlane.ts";
import { capsuleSolid } from "./methods/capsuleSolid.ts";
import { cornersPlane } from "./methods/cornersPlane.ts";
import { rayPlane } from "./methods/rayPlane.ts";
import { raySphere } from "./methods/raySphere.ts";
import { rayTriangle } from "./methods/rayTriangle.ts";
import { separatingAxes } from "./methods/separatingAxes.ts";
import { slabs } from "./methods/slabs.ts";
import { sphereAABB } from "./methods/sphereAABB.ts";
import { sphereLine } from "./methods/sphereLine.ts";
import { sphereOBB } from "./methods/sphereOBB.ts";
import { spherePlane } from "./methods/spherePlane.ts";
import { sphereTriangle } from "./methods/sphereTriangle.ts";
import { twoAABBs } from "./methods/twoAABBs.ts";
import { twoLines } from "./methods/twoLines.ts";
import { twoPlanes } from "./methods/twoPlanes.ts";
import { twoSpheres } from "./methods/twoSpheres.ts";
import { twoTriangles } from "./methods/twoTriangles.ts";
import type { Draft, StepContext } from "./pen.ts";
import { asBall, asBox, asHull, asLine } from "./routines/views.ts";
import { boxPlaneSteps } from "./steps/boxPlane.ts";
import { capsuleSolidSteps } from "./steps/capsuleSolid.ts";
import { cornersPlaneSteps } from "./steps/cornersPlane.ts";
import { rayPlaneSteps } from "./steps/rayPlane.ts";
import { raySphereSteps } from "./steps/raySphere.ts";
import { rayTriangleSteps } from "./steps/rayTriangle.ts";
import { separatingAxesSteps } from "./steps/separatingAxes.ts";
import { slabsSteps } from "./steps/slabs.ts";
import { sphereAABBSteps, sphereOBBSteps } from "./steps/sphereBox.ts";
import { sphereLineSteps } from "./steps/sphereLine.ts";
import { spherePlaneSteps } from "./steps/spherePlane.ts";
import { sphereTriangleSteps } from "./steps/sphereTriangle.ts";
import { twoAABBsSteps } from "./steps/twoAABBs.ts";
import { twoLinesSteps } from "./steps/twoLines.ts";
import { twoPlanesSteps } from "./steps/twoPlanes.ts";
import { twoSpheresSteps } from "./steps/twoSpheres.ts";
import type { MethodName } from "./words/shared.ts";

/** A method calls one of these with what it has just computed, and it drafts the step, if there is one. */
export type Steps = Readonly<Record<string, (...values: never[]) => Draft | null>>;

/** A method, bound to two shapes. */
export interface Run {
  readonly method: MethodName;
  readonly listing: keyof typeof LISTINGS;
  /** The two shapes as the method sees them. */
  readonly views: readonly [unknown, unknown];
  readonly verdict: (slack: number) => boolean;
  /** Runs the method again, with each of its steps passed through `record`. */
  readonly narrate: (pen: StepContext, record: <S extends Steps>(steps: S) => S) => void;
}

/** A set of kinds, and how a method sees shapes of those kinds. */
type Side<View> = (shape: Shape) => View | null;

const side =
  <K extends Kind, View>(kinds: readonly K[], view: (shape: ShapeOf<K>) => View): Side<View> =>
  (shape) =>
    kinds.some((kind) => kind === shape.kind) ? view(shape as ShapeOf<K>) : null;

const only = <K extends Kind>(...kinds: K[]): Side<ShapeOf<K>> => side(kinds, (shape) => shape);

function row<A, B, S extends Steps>(
  method: MethodName,
  [first, second]: readonly [Side<A>, Side<B>],
  listing: Run["listing"],
  test: (a: A, b: B, slack: number, show?: S) => boolean,
  steps: (pen: StepContext, a: A, b: B) => S,
): (a: Shape, b: Shape) => Run | null {
  return (shapeA, shapeB) => {
    const [a, b] = [first(shapeA), second(shapeB)];
    if (!a || !b) return null;
    return {
      method,
      listing,
      views: [a, b],
      verdict: (slack) => test(a, b, slack),
      narrate: (pen, record) => void test(a, b, pen.slack, record(steps(pen, a, b))),
    };
  };
}

const ball = side(["point", "sphere"], asBall);
const box = side(["aabb", "obb"], asBox);
const line = side(["segment", "ray", "capsule"], asLine);
const thinLine = side(["segment", "ray"], asLine);
const ray = side(["ray"], asLine);
const capsule = side(["capsule"], asLine);
const hull = side(["segment", "capsule", "triangle"], asHull);
const polytope = only("triangle", "aabb", "obb");
const [plane, triangle, aabb, obb] = [only("plane"), only("triangle"), only("aabb"), only("obb")];

/** The first row that takes a pair, in either order, explains it. */
export const TABLE = [
  row("squared-distance", [ball, ball], "twoSpheres", twoSpheres, twoSpheresSteps),
  row("clamp", [ball, aabb], "sphereAABB", sphereAABB, sphereAABBSteps),
  row("clamp-in-own-frame", [ball, obb], "sphereOBB", sphereOBB, sphereOBBSteps),
  row("signed-distance", [ball, plane], "spherePlane", spherePlane, spherePlaneSteps),
  row("closest-on-triangle", [ball, triangle], "sphereTriangle", sphereTriangle, sphereTriangleSteps),
  row("two-roots", [ray, side(["sphere"], asBall)], "raySphere", raySphere, raySphereSteps),
  row("closest-on-line", [ball, line], "sphereLine", sphereLine, sphereLineSteps),
  row("intervals", [aabb, aabb], "twoAABBs", twoAABBs, twoAABBsSteps),
  row("projected-radius", [box, plane], "boxPlane", boxPlane, boxPlaneSteps),
  row("crossed-normals", [plane, plane], "twoPlanes", twoPlanes, twoPlanesSteps),
  row("sides-of-plane", [hull, plane], "cornersPlane", cornersPlane, cornersPlaneSteps),
  row("separating-axes", [triangle, triangle], "twoTriangles", twoTriangles, separatingAxesSteps),
  row("separating-axes", [polytope, polytope], "separatingAxes", separatingAxes, separatingAxesSteps),
  row("plane-hit", [ray, plane], "rayPlane", rayPlane, rayPlaneSteps),
  row("barycentric-hit", [thinLine, triangle], "rayTriangle", rayTriangle, rayTriangleSteps),
  row("slabs", [thinLine, box], "slabs", slabs, slabsSteps),
  row("closest-of-lines", [line, line], "twoLines", twoLines, twoLinesSteps),
  row("closest-feature", [capsule, polytope], "capsuleSolid", capsuleSolid, capsuleSolidSteps),
];
