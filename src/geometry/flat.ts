import { contact } from "./contact/contact.ts";
import { describe } from "./contact/describe.ts";
import { coreOf, isBounded } from "./core/coreOf.ts";
import { flattenPosed } from "./flattenPosed.ts";
import { surfaceOf } from "./hull/surface.ts";
import { shadowOf } from "./interval.ts";
import { FIELD_LISTS, fieldOf } from "./kinds.ts";
import { makeShape } from "./makeShape.ts";
import type { Contact } from "./results.ts";
import type { Shape, ConvexShape, OBB } from "./shapes.ts";
import { areParallel, toleranceFor } from "./tolerance.ts";
import { translated } from "./translate.ts";
import { along, cross, length, negate, perpendicular, reject, unit, type Vec3 } from "./vector.ts";

// Geometry within the plane through the origin that has a given unit normal.

/** A box with no side that faces the viewer is seen as a polygon of up to six corners. */
function flattenTilted(box: OBB, normal: Vec3): Shape {
  const corners = coreOf({ ...box, center: [0, 0, 0] }).vertices();
  const shadow = surfaceOf(corners.map((corner) => reject(corner, normal)));
  return makeShape("hull", { points: shadow.corners, position: reject(box.center, normal) });
}

/** The shape as it is seen along the normal, laid in the plane. A plane that crosses it stands for their line. */
export function flatten(shape: Shape, normal: Vec3): Shape {
  if (shape.kind === "plane") {
    const inPlane = reject(shape.normal, normal);
    if (areParallel(shape.normal, normal)) return makeShape("plane", { normal, distance: 0 });
    return makeShape("plane", { normal: inPlane, distance: shape.distance / length(inPlane) });
  }
  if (shape.kind === "ray" && areParallel(shape.direction, normal)) {
    return makeShape("point", { position: reject(shape.origin, normal) });
  }
  if (shape.kind === "hull" || shape.kind === "triangleMesh") return flattenPosed(shape, normal);
  if (shape.kind === "obb" && !shape.axes.some((axis) => areParallel(axis, normal)))
    return flattenTilted(shape, normal);
  const fields: Record<string, unknown> = { ...shape };
  for (const { name, type } of FIELD_LISTS[shape.kind]) {
    const value = fieldOf(shape, name) as Vec3;
    if (type === "position" || type === "center" || type === "direction")
      fields[name] = reject(value, normal);
    if (type !== "halfSize" || !isBounded(shape)) continue;
    const axes = coreOf(shape).directions();
    fields[name] = value.map((half, i) => (areParallel(axes[i]!, normal) ? 0 : half));
  }
  return makeShape(shape.kind, fields);
}

function sidesOf(shape: ConvexShape, normal: Vec3): (Vec3 | null)[] {
  if (shape.kind === "plane") return [unit(reject(shape.normal, normal))];
  const directions = shape.kind === "ray" ? [shape.direction] : coreOf(shape).directions();
  return directions.map((edge) => (edge && !areParallel(edge, normal) ? unit(cross(edge, normal)) : null));
}

/**
 * The contact of two flattened shapes, counting only directions in the plane. In space, any step out of the
 * plane would part two polygons, so they would merely touch however far they overlap.
 */
export function flatContact(a: Shape, b: Shape, normal: Vec3): Contact {
  const inSpace = contact(a, b);
  if (inSpace.relation === "separate" || a.kind === "plane" || b.kind === "plane") return inSpace;
  // A mesh has no way out as a whole.
  if (a.kind === "triangleMesh" || b.kind === "triangleMesh") return inSpace;

  // The shortest way out crosses an edge, or else joins the nearest points of two rounded shapes' cores.
  const joining = areParallel(inSpace.normal, normal) ? null : unit(reject(inSpace.normal, normal));
  let best = { normal: perpendicular(normal), gap: -Infinity };
  for (const axis of [joining, ...sidesOf(a, normal), ...sidesOf(b, normal), best.normal]) {
    if (!axis) continue;
    const [onA, onB] = [shadowOf(a, axis), shadowOf(b, axis)];
    if (onB.min - onA.max > best.gap) best = { normal: axis, gap: onB.min - onA.max };
    if (onA.min - onB.max > best.gap) best = { normal: negate(axis), gap: onA.min - onB.max };
  }
  const gap = Math.min(0, best.gap);
  const { pointA } = contact(a, translated(b, best.normal, -gap));
  return describe(gap, best.normal, pointA, along(pointA, best.normal, gap), toleranceFor(a, b));
}

/** The contact within the plane with this normal, or in space if there is none. */
export const contactIn = (flat: Vec3 | null, a: Shape, b: Shape): Contact =>
  flat ? flatContact(a, b, flat) : contact(a, b);
