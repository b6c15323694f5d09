import { convexContact } from "../contact/convex.ts";
import { patchOf } from "../contact/patch.ts";
import { BOUNDED_KINDS, coreOf } from "../core/coreOf.ts";
import { checkShape, readLength, refuse } from "../fields.ts";
import { meshManifolds } from "../mesh/manifolds.ts";
import type { Manifold, ManifoldPoint } from "../results.ts";
import type { Bounded, Plane, TriangleMesh } from "../shapes.ts";
import { toleranceFor } from "../tolerance.ts";
import { along } from "../vector.ts";
import { pairAt, pointsBetween, pointsOnPlane, type Setting } from "./points.ts";
import { spanning } from "./spanning.ts";

type Body = Bounded | Plane | TriangleMesh;

export interface ManifoldOptions {
  /** Points up to this far apart count too. 0 by default. */
  readonly margin?: number;
}

function candidates(
  a: Bounded | Plane,
  b: Bounded | Plane,
  least: number,
  setting: Setting,
): ManifoldPoint[] {
  if (a.kind === "plane") return pointsOnPlane(coreOf(b as Bounded), false, least, setting);
  if (b.kind === "plane") return pointsOnPlane(coreOf(a), true, least, setting);
  const [coreA, coreB] = [coreOf(a), coreOf(b)];
  const { normal, tolerance } = setting;
  const patch = patchOf(coreA, coreB, normal, tolerance);
  return [
    ...patch.map((p) => pairAt(along(p, normal, coreA.radius), least, setting)),
    ...pointsBetween([coreA], coreB, setting),
  ];
}

function convexManifolds(a: Bounded | Plane, b: Bounded | Plane, margin: number): Manifold[] {
  const { normal, pointA, pointB, distance } = convexContact(a, b);
  const tolerance = toleranceFor(a, b);
  if (distance > margin + tolerance) return [];
  const others = candidates(a, b, distance, { normal, margin, tolerance });
  return [{ normal, points: spanning([{ pointA, pointB, distance }, ...others], normal, tolerance) }];
}

function readMargin(owner: string, options: ManifoldOptions): number {
  if (typeof options !== "object" || options === null || Object.keys(options).some((key) => key !== "margin"))
    refuse(owner, "options", "must be an object with at most a margin", options);
  const margin = readLength(owner, "margin", options.margin ?? 0);
  return margin >= 0 ? margin : refuse(owner, "margin", "must not be negative", margin);
}

function find(owner: string, a: Body, b: Body, options: ManifoldOptions): Manifold[] {
  const any = [...BOUNDED_KINDS, "plane", "triangleMesh"] as const;
  checkShape(owner, "a", a, any);
  checkShape(owner, "b", b, a.kind === "plane" || a.kind === "triangleMesh" ? BOUNDED_KINDS : any);
  const margin = readMargin(owner, options);
  if (a.kind === "triangleMesh" || b.kind === "triangleMesh") return meshManifolds(a, b, margin);
  return convexManifolds(a, b, margin);
}

/** One manifold for each surface of a mesh that a shape meets, the deepest first. Convex shapes have at most one. */
export function manifolds(a: Body, b: Body, options: ManifoldOptions = {}): Manifold[] {
  return find("manifolds", a, b, options);
}

/** One to four pairs of points that span the patch in which two shapes meet; `null` if they are apart. */
export function manifold(a: Body, b: Body, options: ManifoldOptions = {}): Manifold | null {
  return find("manifold", a, b, options)[0] ?? null;
}
