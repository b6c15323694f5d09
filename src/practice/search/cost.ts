// How hard a scene is to take in. Shrinking looks for the failing scene that costs least.
import type { Contact } from "../../geometry/results.ts";
import type { ConvexShape } from "../../geometry/shapes.ts";
import { cross, distance, dot, length, sub, type Vec3 } from "../../geometry/vector.ts";
import { fieldsOf, lengthsOf, numbersIn } from "./edit.ts";
import { anchorOf, directionsOf, sidesOf, facePlanesOf, middleOf } from "./features.ts";
import type { Pair, Scene } from "./scene.ts";

const isMultiple = (value: number, perUnit: number): boolean =>
  Math.round(value * perUnit) / perUnit === value;

function costOfDigits(value: number): number {
  if (Number.isInteger(value)) return 0;
  if (isMultiple(value, 2)) return 2;
  if (isMultiple(value, 10)) return 5;
  return isMultiple(value, 100) ? 9 : 30;
}

/** The cost of reading the numbers: small whole ones are cheapest. */
export function costOfNumbers({ pair, move }: Scene): number {
  let cost = 0;
  for (const part of move ?? []) cost += costOfDigits(part) + Math.abs(part);
  for (const shape of pair) {
    for (const [, value, role] of fieldsOf(shape)) {
      const weight = role === "turn" ? 0.5 : 1;
      for (const part of numbersIn(value)) cost += weight * (costOfDigits(part) + Math.abs(part));
    }
    if ("quaternion" in shape && shape.quaternion[3] !== 1) cost += 1;
    if (shape.kind === "hull") cost += 2 * shape.points.length;
  }
  return cost;
}

const isZero = (value: number): boolean => Math.abs(value) < 1e-9;

/** Whether `shape` lines up with a face or the outline of `other`, which a reader would take for the cause. */
function linesUp(shape: ConvexShape, other: ConvexShape): boolean {
  const levelsOf = (normal: Vec3): number[] =>
    facePlanesOf(shape).find((face) => dot(face.normal, normal) === 1)?.distances ?? [
      dot(normal, anchorOf(shape)),
    ];
  const isInFace = facePlanesOf(other).some(({ normal, distances }) =>
    levelsOf(normal).some((level) => distances.some((face) => isZero(level - face))),
  );
  if (isInFace || "halfSize" in shape || shape.kind === "triangle") return isInFace;
  // A shape with no line of its own is dropped straight onto a triangle.
  const line = directionsOf(shape)[0] ?? facePlanesOf(other)[0]?.normal;
  const lever = (spot: Vec3): Vec3 => cross(line ?? [0, 0, 0], sub(spot, anchorOf(shape)));
  if (other.kind === "sphere")
    return !!line && isZero(length(lever(other.center)) - other.radius * length(line));
  if (other.kind !== "triangle") return false;
  const corners = [other.a, other.b, other.c];
  return sidesOf(other).some((edge, i) => isZero(dot(edge, lever(corners[i]!))));
}

/** The cost of reading the picture: a hairline gap, one shape on top of the other, or a coincidence. */
export function costOfPicture(pair: Pair, found: Contact): number {
  const size = Math.max(1, ...pair.flatMap(lengthsOf).map(Math.abs));
  const clearance = Math.abs(found.distance) / size;
  const [a, b] = pair;
  const isStacked = isZero(distance(middleOf(a), middleOf(b)));
  const isLinedUp = linesUp(a, b) || linesUp(b, a);
  return 16 * Math.max(0, 1 - clearance / 0.12) + (isStacked ? 4 : 0) + (isLinedUp ? 8 : 0);
}
