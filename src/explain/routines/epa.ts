import { WORLD_AXES } from "../../geometry/rotation.ts";
import {
  dot,
  greatest,
  least,
  length,
  mean,
  negate,
  normalize,
  sub,
  type Vec3,
} from "../../geometry/vector.ts";
import type { Draft } from "../context.ts";
import { support, type Corner } from "./corners.ts";
import { across } from "./simplex.ts";

/** A triangle of the polytope, or an edge where that is a polygon. */
export interface Face {
  readonly corners: readonly Corner[];
  /** It points outwards. */
  readonly normal: Vec3;
  /** How far its plane is from the origin. */
  readonly height: number;
}

export type EpaSteps = {
  widen(corners: readonly Corner[], simplex: readonly Corner[]): Draft | null;
  expand(faces: readonly Face[], nearest: Face, w: Corner, added: readonly Face[]): Draft | null;
  wayOut(faces: readonly Face[], nearest: Face, w: Corner, done: boolean): Draft | null;
};

/** Only very round hulls, deep in each other, need more. They get a lower bound. */
const EPA_ROUNDS = 256;

/**
 * EPA: grows GJK's last simplex until its nearest face is on the surface of A − B. Returns the length of the
 * shortest way out. If A − B is flat, so is the polytope, and the way out lies in its plane.
 */
export function epa(
  A: readonly Vec3[],
  B: readonly Vec3[],
  corners: readonly Corner[],
  slack: number,
  steps?: EpaSteps,
): number {
  const simplex = widened(A, B, corners, slack);
  steps?.widen(corners, simplex);
  if (simplex.length < 3) return 0;

  const inside = mean(simplex.map(({ at }) => at));
  const toFace = (side: readonly Corner[]): Face => faceOf(side, inside);
  let faces = sidesOf(simplex).map(toFace);

  for (let round = 1; ; round++) {
    // Look straight out of the nearest face.
    const face = least(faces, (f) => f.height);
    const w = support(A, B, face.normal);
    const gain = (f: Face): number => dot(w.at, f.normal) - f.height;

    // With no gain, it is on the surface.
    const done = gain(face) <= slack;
    if (done || round === EPA_ROUNDS) steps?.wayOut(faces, face, w, done);
    if (done || round === EPA_ROUNDS) return Math.max(face.height, 0);

    // Remove the faces that w is beyond,
    // and join the rim of the hole to w.
    const seen = faces.filter((f) => gain(f) > slack / 16);
    const added = rimOf(seen).map((side) => toFace([...side, w]));
    steps?.expand(faces, face, w, added);
    faces = faces.filter((f) => !seen.includes(f)).concat(added);
  }
}

/** GJK may stop at a corner, an edge or a triangle. Add corners for as long as A − B has room. */
function widened(
  A: readonly Vec3[],
  B: readonly Vec3[],
  corners: readonly Corner[],
  slack: number,
): Corner[] {
  const simplex = [...corners];
  const offset = ({ at }: Corner): number => length(across(simplex, sub(at, simplex[0]!.at)));
  while (simplex.length < 4) {
    const ways = WORLD_AXES.map((axis) => across(simplex, axis));
    const found = [...ways, ...ways.map(negate)].map((d) => support(A, B, d));
    const w = greatest(found, offset);
    if (offset(w) <= 16 * slack) break;
    simplex.push(w);
  }
  return simplex;
}

function faceOf(corners: readonly Corner[], inside: Vec3): Face {
  const { at } = corners[0]!;
  const normal = normalize(across(corners, sub(at, inside)));
  return { corners, normal, height: dot(at, normal) };
}

/** A tetrahedron's triangles, a triangle's edges or an edge's ends. */
export const sidesOf = (corners: readonly Corner[]): Corner[][] =>
  corners.map((gone) => corners.filter((corner) => corner !== gone));

/** The sides that belong to only one of these faces. */
function rimOf(faces: readonly Face[]): Corner[][] {
  const owners = (side: readonly Corner[]): Face[] =>
    faces.filter(({ corners }) => side.every((corner) => corners.includes(corner)));
  return faces.flatMap(({ corners }) => sidesOf(corners)).filter((side) => owners(side).length === 1);
}
