import { formatNumber } from "../../explain/format.ts";
import { coreOf } from "../../geometry/core/coreOf.ts";
import { contactIn } from "../../geometry/flat.ts";
import { point, type Contact, type Ray, type Shape } from "../../geometry/index.ts";
import { TOLERANCE } from "../../geometry/precision.ts";
import { raycast } from "../../geometry/raycast/raycast.ts";
import { toleranceFor } from "../../geometry/tolerance.ts";
import { cross, dot, length, type Vec3 } from "../../geometry/vector.ts";
import { meets, misses, type Finding, type Sentence, type Subject, type Verdict } from "./finding.ts";
import type { Measure } from "./measure.ts";
import { meshVerdict } from "./meshVerdict.ts";

export type { Subject, Verdict };

export function say(texts: TemplateStringsArray, ...parts: (Subject | number)[]): Sentence {
  return texts.flatMap((text, i) => {
    const part = parts[i];
    if (part === undefined) return [text];
    return [text, typeof part === "number" ? formatNumber(part) : { name: part.name, color: part.color }];
  });
}

export const hit = (word: string, detail: Sentence): Verdict => ({ outcome: "hit", word, detail });
export const miss = (word: string, detail: Sentence): Verdict => ({ outcome: "miss", word, detail });

/** The normal of a flat figure's plane. */
type Flat = Vec3 | null;

/** Whether it has an inside. Within a plane, a polygon has one. */
function isSolid(shape: Shape, flat: Flat): boolean {
  if (shape.kind === "hull") return shape.surface.faces.length > (flat ? 0 : 2);
  return ["sphere", "capsule", "aabb", "obb"].includes(shape.kind);
}

/** A hull with more corners than this is tried by the ball around it, and so is found inside only if well inside. */
const MOST_CORNERS = 64;

/** Whether all of `inner` is in `outer`: for convex shapes, whether each of its corners is, deep enough. */
export function contains(outer: Shape, inner: Shape, flat: Flat = null): boolean {
  if (inner.kind === "ray" || inner.kind === "plane" || inner.kind === "triangleMesh") return false;
  const core = coreOf(inner);
  const ball = inner.kind === "hull" && inner.surface.corners.length > MOST_CORNERS ? core.ball() : null;
  const depth = (ball ?? core).radius - toleranceFor(outer, inner);
  const corners = ball ? [ball.center] : core.vertices();
  return corners.every((position) => contactIn(flat, outer, point({ position })).distance <= -depth);
}

/** What a teacher would say of a pair. */
export function verdictOf(a: Subject, b: Subject, measured: Measure, flat: Flat = null): Finding {
  const between = measured.contact;
  if (!between)
    return measured.meets
      ? meets("meeting", "meetUnmeasured", { a, b })
      : misses("separate", "apartUnmeasured", { a, b });
  const either = (test: (shape: Shape) => boolean): [Subject, Subject] | null =>
    test(a.shape) ? [a, b] : test(b.shape) ? [b, a] : null;
  const withPoint = either(({ kind }) => kind === "point");
  const withRay = either(({ kind }) => kind === "ray");
  const withPlane = either(({ kind }) => kind === "plane");
  if (withRay) return ofRay(...withRay, between, flat);
  if (either(({ kind }) => kind === "triangleMesh")) return meshVerdict(a, b, between, measured);
  if (withPoint) return ofPoint(...withPoint, between, flat);
  if (withPlane) return ofPlane(...withPlane, between);

  if (between.relation === "separate") return misses("separate", "apart", { a, b, size: between.distance });
  const [aInB, bInA] = [contains(b.shape, a.shape, flat), contains(a.shape, b.shape, flat)];
  if (aInB && bInA) return meets("coincident", "sameShape", { a, b });
  if (aInB || bInA) return meets("inside", "whollyInside", aInB ? { a, b } : { a: b, b: a });
  // Within a plane, a triangle has an inside too.
  const solid = [a, b].some(({ shape }) => isSolid(shape, flat) || (flat && shape.kind === "triangle"));
  if (between.relation === "touching") {
    // Flat shapes that share much are still at distance 0, so "just" would mislead.
    return solid ? meets("touching", "justTouch", { a, b }) : meets("meeting", "sharePoint", { a, b });
  }
  return meets(solid ? "overlapping" : "crossing", "wayOut", { a, b, size: -between.distance });
}

function ofPoint(p: Subject, other: Subject, { relation, distance }: Contact, flat: Flat): Finding {
  const { kind } = other.shape;
  const values = { a: p, b: other, size: Math.abs(distance) };
  if (relation === "separate")
    return misses(
      isSolid(other.shape, flat) || kind === "triangle" ? "outside" : "separate",
      "pointAway",
      values,
    );
  if (relation === "overlapping") return meets("inside", "pointInside", values);
  if (kind === "point") return meets("coincident", "samePoint", values);
  if (kind === "triangle") return meets("inside", "pointInTriangle", values);
  return meets("touching", isSolid(other.shape, flat) ? "pointOnSurface" : "pointOn", values);
}

function ofRay(ray: Subject, other: Subject, { relation, distance }: Contact, flat: Flat): Finding {
  const first = raycast(ray.shape as Ray, other.shape);
  const { direction, origin } = ray.shape as Ray;
  const level = other.shape.kind === "plane" && Math.abs(dot(direction, other.shape.normal)) <= TOLERANCE;
  const values = { a: ray, b: other, size: distance };
  if (!first) {
    if (level) return misses("miss", "rayParallel", values);
    return misses("miss", other.shape.kind === "plane" ? "rayPointsAway" : "rayMisses", values);
  }
  if (level) return meets("hit", "rayInPlane", values);
  if (first.distance === 0) {
    const inside = contactIn(flat, other.shape, point({ position: origin })).relation === "overlapping";
    return meets("hit", inside ? "rayStartsInside" : "rayStartsOn", values);
  }
  if (first.triangle !== undefined)
    return meets("hit", "rayHitsTriangle", {
      ...values,
      t: first.distance,
      triangle: String(first.triangle),
    });
  const grazes = relation === "touching" && isSolid(other.shape, flat);
  return meets("hit", grazes ? "rayGrazes" : "rayHits", { ...values, t: first.distance });
}

function ofPlane(plane: Subject, other: Subject, { relation, distance }: Contact): Finding {
  const values = { a: plane, b: other, size: Math.abs(distance) };
  if (plane.shape.kind === "plane" && other.shape.kind === "plane") {
    if (relation === "separate") return misses("parallel", "planesParallel", values);
    if (relation === "touching") return meets("coincident", "samePlane", values);
    const [m, n] = [plane.shape.normal, other.shape.normal];
    const degrees = (Math.atan2(length(cross(m, n)), Math.abs(dot(m, n))) * 180) / Math.PI;
    return meets("crossing", "planesCross", { ...values, degrees });
  }
  if (relation === "separate") return misses("separate", "apart", values);
  if (relation === "overlapping") return meets("crossing", "planeCuts", values);
  const detail = contains(plane.shape, other.shape) ? "inPlane" : "touchesPlane";
  return meets("touching", detail, { a: other, b: plane });
}
