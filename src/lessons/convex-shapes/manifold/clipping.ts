import { contact, type OBB } from "../../../geometry/index.ts";
import { least, mean, unit } from "../../../geometry/vector.ts";
import { along, distance, dot, negate, sub, type Vec3 } from "../../../vector.ts";
import { pointOfBox, sidesOf } from "../../kit/corners.ts";
import { NOISE } from "../../kit/numbers.ts";

export interface Face {
  readonly normal: Vec3;
  readonly corners: readonly Vec3[];
}

export interface Clipping {
  readonly reference: Face;
  /** The incident face, and what is left of it after each side of the reference face. */
  readonly polygons: readonly (readonly Vec3[])[];
  /** The corners of the last that are on or under the reference face. */
  readonly touching: readonly Vec3[];
}

// prettier-ignore
const ROUND_A_FACE = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

/** The box's face that looks most nearly this way. */
function faceTowards(box: OBB, direction: Vec3): Face {
  const i = least([0, 1, 2], (axis) => -Math.abs(dot(box.axes[axis]!, direction)));
  const side = dot(box.axes[i]!, direction) < 0 ? -1 : 1;
  const corners = ROUND_A_FACE.map((others) => pointOfBox(box, others.toSpliced(i, 0, side)));
  return { normal: side < 0 ? negate(box.axes[i]!) : box.axes[i]!, corners };
}

/** Sutherland and Hodgman's step: what is left of a polygon behind a plane. */
export function clip(polygon: readonly Vec3[], through: Vec3, outward: Vec3): Vec3[] {
  const height = (p: Vec3): number => dot(sub(p, through), outward);
  return sidesOf(polygon).flatMap(([p, q]) => {
    const [from, to] = [height(p), height(q)];
    const kept = from <= NOISE ? [p] : [];
    const crosses = Math.min(from, to) < -NOISE && Math.max(from, to) > NOISE;
    return crosses ? [...kept, along(p, sub(q, p), from / (from - to))] : kept;
  });
}

/** `null` where the boxes are apart, or meet edge on edge. */
export function clipBoxes(a: OBB, b: OBB): Clipping | null {
  const { relation, normal } = contact(a, b);
  const [ofA, ofB] = [faceTowards(a, normal), faceTowards(b, negate(normal))];
  const onA = dot(ofA.normal, normal) > 1 - NOISE;
  if (relation === "separate" || !(onA || -dot(ofB.normal, normal) > 1 - NOISE)) return null;
  const [reference, incident] = onA ? [ofA, ofB] : [ofB, ofA];

  const polygons = [incident.corners];
  const middle = mean(reference.corners);
  for (const side of sidesOf(reference.corners)) {
    const outward = unit(sub(mean(side), middle)) ?? reference.normal;
    polygons.push(clip(polygons.at(-1)!, side[0], outward));
  }
  const touching = polygons.at(-1)!.filter((p) => dot(sub(p, middle), reference.normal) <= NOISE);
  return { reference, polygons, touching };
}

/** At most four of the corners that touch: the deepest, and then each time the one furthest from those kept. */
export function keepFour({ reference, touching }: Clipping): Vec3[] {
  if (touching.length <= 4) return [...touching];
  const kept = [least(touching, (p) => dot(p, reference.normal))];
  while (kept.length < 4) kept.push(least(touching, (p) => -Math.min(...kept.map((q) => distance(p, q)))));
  return kept;
}
