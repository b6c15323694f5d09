import { dashed, polygon, thick } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { axesOf, toBoxFrame, type Box } from "../../../geometry/box.ts";
import {
  barycentric,
  closestPoint,
  planeFromTriangle,
  type Segment,
  type Shape,
  type Triangle,
} from "../../../geometry/index.ts";
import { facing, unit } from "../../../geometry/vector.ts";
import { along, cross, distance, scale, sub, type Vec3 } from "../../../vector.ts";
import { pointOfBox } from "../../kit/corners.ts";
import { NOISE } from "../../kit/numbers.ts";

/** The part of a shape that holds the closest point, and the ways in which its region spreads from it. */
export interface Region {
  readonly name: "Inside" | "Face" | "Edge" | "Corner" | "Between the ends" | "End" | "Foot";
  readonly corners: readonly Vec3[];
  readonly ways: readonly Vec3[];
}

// prettier-ignore
const ROUND_A_FACE = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

/** Each coordinate that the clamp moves is pinned to one side, and the others stay free. */
function ofBox(box: Box, p: Vec3): Region {
  const local = toBoxFrame(box, sub(p, box.center));
  const sides = local.map((x, i) => (Math.abs(x) > box.halfSize[i]! + NOISE ? Math.sign(x) : 0));
  const free = [0, 1, 2].filter((i) => sides[i] === 0);
  if (free.length === 3) return { name: "Inside", corners: [], ways: [] };
  const corners = ROUND_A_FACE.slice(0, 2 ** free.length).map((signs) =>
    pointOfBox(
      box,
      sides.map((side, i) => side || signs[free.indexOf(i)]!),
    ),
  );
  const ways = axesOf(box).flatMap((axis, i) => (sides[i] ? [scale(axis, sides[i])] : []));
  return { name: (["Corner", "Edge", "Face"] as const)[free.length]!, corners, ways };
}

/** The corners that have a share in the closest point make up its face, edge or corner. */
function ofTriangle(triangle: Triangle, p: Vec3): Region {
  const all = [triangle.a, triangle.b, triangle.c];
  const weights = barycentric(triangle, closestPoint(triangle, p));
  const normal = planeFromTriangle(triangle)?.normal;
  if (!weights || !normal) return { name: "Edge", corners: [], ways: [] };
  const used = [0, 1, 2].filter((i) => weights[i]! > NOISE);
  const corners = used.map((i) => all[i]!);
  if (used.length === 3) return { name: "Face", corners, ways: [facing(normal, sub(p, triangle.a))] };
  // The edges that hold the point are those that face a corner with no share.
  const ways = [0, 1, 2]
    .filter((i) => !used.includes(i))
    .map((i) => unit(cross(sub(all[(i + 2) % 3]!, all[(i + 1) % 3]!), normal)) ?? normal);
  return { name: used.length === 2 ? "Edge" : "Corner", corners, ways };
}

function ofSegment(segment: Segment, p: Vec3): Region {
  const q = closestPoint(segment, p);
  const ends = [segment.start, segment.end];
  const end = ends.find((at) => distance(at, q) <= NOISE);
  return end
    ? { name: "End", corners: [end], ways: [] }
    : { name: "Between the ends", corners: [], ways: [] };
}

export function regionOf(shape: Shape, p: Vec3): Region {
  if (shape.kind === "aabb" || shape.kind === "obb") return ofBox(shape, p);
  if (shape.kind === "triangle") return ofTriangle(shape, p);
  return shape.kind === "segment" ? ofSegment(shape, p) : { name: "Foot", corners: [], ways: [] };
}

/** The face or edge picked out, with dashed lines along the borders of its region. */
export function regionMarks({ corners, ways }: Region): Mark[] {
  const borders = corners.flatMap((corner) =>
    ways.map((way) => dashed(corner, along(corner, way, 1.4), "muted")),
  );
  if (corners.length > 2) return [polygon(corners, "b"), ...borders];
  return corners.length === 2 ? [thick(corners[0]!, corners[1]!, "b"), ...borders] : borders;
}
