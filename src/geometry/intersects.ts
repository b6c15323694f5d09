import { inContact } from "./contact/contact.ts";
import { aabbAabb, boxBox } from "./fast/boxes.ts";
import { ballWith, byAxes, planeWith, withBall, withPlane } from "./fast/families.ts";
import { rayBox, rayTriangle } from "./fast/rays.ts";
import { raySphere, sphereAabb, sphereObb, sphereSphere } from "./fast/spheres.ts";
import { triangleBox } from "./fast/triangleBox.ts";
import { triangleTriangle } from "./fast/triangles.ts";
import { checkShape, refuse } from "./fields.ts";
import { KINDS, type Kind, type Shape, type ShapeOf } from "./shapes.ts";

type Test<A extends Kind, B extends Kind> = (a: ShapeOf<A>, b: ShapeOf<B>) => boolean;

/** A row for each kind, with a test against itself and every later kind. A missing pair does not compile. */
type Pairs<Kinds> = Kinds extends readonly [infer A extends Kind, ...infer Later extends Kind[]]
  ? Record<A, { [B in A | Later[number]]: Test<A, B> }> & Pairs<Later>
  : unknown;

const PAIRS: Pairs<typeof KINDS> = {
  point: {
    point: ballWith,
    segment: ballWith,
    ray: ballWith,
    plane: withPlane,
    triangle: ballWith,
    sphere: ballWith,
    capsule: ballWith,
    aabb: ballWith,
    obb: ballWith,
  },
  segment: {
    segment: byAxes,
    ray: byAxes,
    plane: withPlane,
    triangle: byAxes,
    sphere: withBall,
    capsule: byAxes,
    aabb: byAxes,
    obb: byAxes,
  },
  ray: {
    ray: inContact,
    plane: withPlane,
    triangle: rayTriangle,
    sphere: raySphere,
    capsule: byAxes,
    aabb: rayBox,
    obb: rayBox,
  },
  plane: {
    plane: planeWith,
    triangle: planeWith,
    sphere: planeWith,
    capsule: planeWith,
    aabb: planeWith,
    obb: planeWith,
  },
  triangle: {
    triangle: triangleTriangle,
    sphere: withBall,
    capsule: byAxes,
    aabb: triangleBox,
    obb: triangleBox,
  },
  sphere: { sphere: sphereSphere, capsule: ballWith, aabb: sphereAabb, obb: sphereObb },
  capsule: { capsule: byAxes, aabb: byAxes, obb: byAxes },
  aabb: { aabb: aabbAabb, obb: boxBox },
  obb: { obb: boxBox },
};

type AnyTest = Test<Kind, Kind>;

/** The other order of a pair is the same test with its arguments swapped, so the two cannot disagree. */
function eitherOrder(kindA: Kind, kindB: Kind): AnyTest {
  const pairs = PAIRS as Record<Kind, Partial<Record<Kind, AnyTest>>>;
  const reversed = pairs[kindB][kindA]!;
  return pairs[kindA][kindB] ?? ((a, b) => reversed(b, a));
}

const TESTS = KINDS.map((kindA) => KINDS.map((kindB) => eitherOrder(kindA, kindB)));

const lookUp = (kindA: Kind, kindB: Kind): AnyTest | undefined =>
  TESTS[KINDS.indexOf(kindA)]?.[KINDS.indexOf(kindB)];

/** The function that `intersects` uses for two kinds. It trusts its arguments to be of those kinds. */
export function pairTest<A extends Kind, B extends Kind>(
  kindA: A,
  kindB: B,
): (a: ShapeOf<A>, b: ShapeOf<B>) => boolean {
  return (
    lookUp(kindA, kindB) ??
    refuse("pairTest", "each kind", `must be one of ${KINDS.join(", ")}`, [kindA, kindB])
  );
}

/** Whether two shapes share a point. Touching counts, and so does containment. */
export function intersects(a: Shape, b: Shape): boolean {
  // Callers without types may pass anything, `undefined` included.
  const test = lookUp(a?.kind, b?.kind);
  if (!test) {
    checkShape("intersects", "a", a);
    checkShape("intersects", "b", b);
  }
  return test!(a, b);
}
