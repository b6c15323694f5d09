// How a shape's fields are put to someone who writes a test: in starter code, exported cases and the command.
import type { Query } from "../explain/queries.ts";
import { FIELD_LISTS, fieldOf } from "../geometry/kinds.ts";
import type { ConvexKind, ConvexShape } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { tidy, type SearchedType } from "./search/edit.ts";

export const CONVENTIONS: Readonly<Record<ConvexKind, string>> = {
  point: "The one point at position.",
  segment: "The points from start to end, both included.",
  ray: "The points origin + t * direction, for every t >= 0. direction has length 1.",
  plane:
    "The points p with dot(normal, p) = distance, which is dot(normal, p) - distance = 0. normal has length 1. A plane is a surface, not a half-space.",
  triangle: "The flat, filled triangle with corners a, b and c. It has two sides.",
  sphere: "The solid ball: the points within radius of center.",
  capsule: "The points within radius of the segment from start to end.",
  aabb: "The solid box from center - halfSize to center + halfSize.",
  obb: "The solid box that reaches halfSize[i] each way from center along axes[i]. axes holds the box's own x, y and z as unit vectors in world space: the columns of its rotation matrix.",
  hull: "The solid convex hull of points, which are in its own frame: p stands at position + p[0] * axes[0] + p[1] * axes[1] + p[2] * axes[2]. A point may be repeated, or lie inside.",
};

export const QUATERNION_ORDER =
  "quaternion is [x, y, z, w], with the real part last. It turns the world's x, y and z into axes.";

const NOTES: Readonly<Record<SearchedType, string>> = {
  position: "[x, y, z]",
  center: "[x, y, z]",
  direction: "[x, y, z], of length 1",
  normal: "[x, y, z], of length 1",
  offset: "dot(normal, p) for p on the plane",
  radius: "a number",
  halfSize: "[x, y, z], centre to face",
  points: "a list of [x, y, z], along its axes from its position",
  turn: "its own x, y and z, each of length 1",
};

/** The fields that a test reads: a turn's axes, rather than its quaternion. */
const fieldsRead = (kind: ConvexKind): { field: string; type: SearchedType }[] =>
  FIELD_LISTS[kind].map(({ name, type }) => ({
    field: type === "turn" ? "axes" : name,
    type: type as SearchedType,
  }));

export const fieldNotes = (name: string, kind: ConvexKind): string[] =>
  fieldsRead(kind).map(({ field, type }) => `${name}.${field}: ${NOTES[type]}`);

/** A shape as lines such as `ball.radius = 2`. */
function fieldLines(name: string, shape: ConvexShape): string[] {
  const text = (value: unknown, noise: number): string => {
    if (Array.isArray(value)) return `[${value.map((part) => text(part, noise)).join(", ")}]`;
    return Math.abs(value as number) < noise ? "0" : String(tidy(value as number));
  };
  // Axes are derived, so their zeros carry rounding error.
  return fieldsRead(shape.kind).map(
    ({ field, type }) => `${name}.${field} = ${text(fieldOf(shape, field), type === "turn" ? 1e-15 : 0)}`,
  );
}

/** All that a test is given. */
export const inputLines = (
  names: readonly [string, string],
  a: ConvexShape,
  b: ConvexShape,
  move?: Vec3,
): string[] => [
  ...fieldLines(names[0], a),
  ...fieldLines(names[1], b),
  ...(move ? [`move = [${move.map(tidy).join(", ")}]`] : []),
];

/** What an answer's fields mean, in lines. */
export const ANSWER_NOTES: Readonly<Record<Query, readonly string[]>> = {
  intersects: ["true if the shapes share a point."],
  closestPoint: ["[x, y, z]: the point itself if it is inside."],
  raycast: [
    "null for a miss, or an object of these:",
    "distance: along the ray, and 0 from inside",
    "normal, optional: of length 1, facing the ray",
    "barycentric, optional: on a triangle, the weights of a, b and c",
  ],
  penetration: [
    "null if they are apart, or an object of these:",
    "depth: the shortest move that parts them",
    "normal, optional: of length 1, the way that the second must move",
  ],
  sweep: [
    "null for a miss, or an object of these:",
    "time: the share of the move before the first touch",
    "normal, optional: of length 1, from the first to the second",
  ],
};
