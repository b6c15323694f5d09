import { along, distance, dot, length, normalize, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { EPSILON, type Int } from "./basics.ts";
import { support } from "./corners.ts";
import { MOST_ROUNDS } from "./gjk.ts";
import { across, without } from "./simplex.ts";

/** A triangle of the polytope, or an edge where that is a polygon. */
export interface Face {
  readonly corners: readonly Vec3[];
  /** It points outwards. */
  readonly normal: Vec3;
  /** How far its plane is from the origin. */
  readonly height: number;
}

export type EpaSteps = {
  found(w: Vec3, d: Vec3): null;
  widen(corners: readonly Vec3[], simplex: readonly Vec3[]): Draft | null;
  expand(faces: readonly Face[], nearest: Face, w: Vec3, next: readonly Face[]): Draft | null;
  wayOut(faces: readonly Face[], nearest: Face, w: Vec3, done: boolean): Draft | null;
};

/** GJK may stop at a corner, an edge or a triangle. Add corners for as long as A - B has room. */
export function widen(
  a: readonly Vec3[],
  b: readonly Vec3[],
  corners: readonly Vec3[],
  steps?: EpaSteps,
): Vec3[] {
  const simplex = [...corners];
  for (const x of [1, -1])
    for (const y of [1, -1])
      for (const z of [1, -1]) {
        const w = support(a, b, across(simplex, [x, y, z]));
        steps?.found(w, across(simplex, [x, y, z]));
        const offset = across(simplex, sub(w, simplex[0]!));
        if (length(offset) > EPSILON * length(w)) simplex.push(w);
      }
  steps?.widen(corners, simplex);
  return simplex;
}

/** EPA: grows a simplex until its nearest face is on the surface of A - B. Returns the depth. */
export function epa(
  a: readonly Vec3[],
  b: readonly Vec3[],
  simplex: readonly Vec3[],
  steps?: EpaSteps,
): number {
  if (simplex.length < 3) return 0;
  let inside: Vec3 = [0, 0, 0];
  for (const p of simplex) inside = along(inside, p, 1 / simplex.length);
  let faces: Face[] = [];
  for (let i = 0; i < simplex.length; i++) faces.push(faceOf(without(simplex, i), inside));

  for (let round = 1; ; round++) {
    // Look straight out of the nearest face.
    let best = faces[0]!;
    for (const face of faces) if (face.height < best.height) best = face;
    const w = support(a, b, best.normal);
    steps?.found(w, best.normal);

    // With no gain, it is on the surface.
    if (!isBeyond(w, best) || round === MOST_ROUNDS) steps?.wayOut(faces, best, w, !isBeyond(w, best));
    if (!isBeyond(w, best) || round === MOST_ROUNDS) return best.height;

    // Remove the faces that w is beyond. Sides that just one of them has are the rim of the hole: join it to w.
    const next: Face[] = [];
    const sides: Vec3[][] = [];
    for (const face of faces)
      if (!isBeyond(w, face)) next.push(face);
      else for (let i = 0; i < face.corners.length; i++) sides.push(without(face.corners, i));
    for (const side of sides) {
      const corners = [...side, w];
      if (countOf(side, sides) === 1) next.push(faceOf(corners, inside));
    }
    steps?.expand(faces, best, w, next);
    faces = next;
  }
}

function faceOf(corners: readonly Vec3[], inside: Vec3): Face {
  const normal = normalize(across(corners, sub(corners[0]!, inside)));
  return { corners, normal, height: Math.abs(dot(corners[0]!, normal)) };
}

function isBeyond(w: Vec3, face: Face): boolean {
  return dot(w, face.normal) - face.height > EPSILON * length(w);
}

/** A side has one or two corners, always in the order in which they were found. */
function countOf(side: readonly Vec3[], sides: readonly Vec3[][]): Int {
  const last = side.length - 1;
  let count: Int = 0;
  for (const s of sides)
    if (distance(s[0]!, side[0]!) === 0 && distance(s[last]!, side[last]!) === 0) count += 1;
  return count;
}
