import { inContact } from "./contact/contact.ts";
import { checkShape, refuse } from "./fields.ts";
import { KINDS, type Kind, type Shape, type ShapeOf } from "./shapes.ts";

type Test<A extends Kind, B extends Kind> = (a: ShapeOf<A>, b: ShapeOf<B>) => boolean;

/** A row for each kind, with a test against itself and every later kind. A missing pair does not compile. */
type Pairs<Kinds> = Kinds extends readonly [infer A extends Kind, ...infer Later extends Kind[]]
  ? Record<A, { [B in A | Later[number]]: Test<A, B> }> & Pairs<Later>
  : unknown;

const PAIRS: Pairs<typeof KINDS> = {
  point: {
    point: inContact,
    segment: inContact,
    ray: inContact,
    plane: inContact,
    triangle: inContact,
    sphere: inContact,
    capsule: inContact,
    aabb: inContact,
    obb: inContact,
  },
  segment: {
    segment: inContact,
    ray: inContact,
    plane: inContact,
    triangle: inContact,
    sphere: inContact,
    capsule: inContact,
    aabb: inContact,
    obb: inContact,
  },
  ray: {
    ray: inContact,
    plane: inContact,
    triangle: inContact,
    sphere: inContact,
    capsule: inContact,
    aabb: inContact,
    obb: inContact,
  },
  plane: {
    plane: inContact,
    triangle: inContact,
    sphere: inContact,
    capsule: inContact,
    aabb: inContact,
    obb: inContact,
  },
  triangle: { triangle: inContact, sphere: inContact, capsule: inContact, aabb: inContact, obb: inContact },
  sphere: { sphere: inContact, capsule: inContact, aabb: inContact, obb: inContact },
  capsule: { capsule: inContact, aabb: inContact, obb: inContact },
  aabb: { aabb: inContact, obb: inContact },
  obb: { obb: inContact },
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
