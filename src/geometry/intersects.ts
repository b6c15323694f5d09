import { inContact } from "./contact/convex.ts";
import { aabbAabb, boxBox } from "./fast/boxes.ts";
import { ballWith, byCores, planeWith } from "./fast/families.ts";
import { rayBox, rayTriangle } from "./fast/rays.ts";
import { raySphere, sphereAabb, sphereObb, sphereSphere } from "./fast/spheres.ts";
import { triangleBox } from "./fast/triangleBox.ts";
import { triangleTriangle } from "./fast/triangles.ts";
import { checkShape, refuse } from "./fields.ts";
import { ALL_KINDS } from "./kinds.ts";
import { meshIntersects } from "./mesh/queries.ts";
import type { Kind, Shape, ConvexShape, ShapeOf } from "./shapes.ts";

type Test<A extends Kind, B extends Kind> = (a: ShapeOf<A>, b: ShapeOf<B>) => boolean;
type AnyTest = Test<Kind, Kind>;

/** The pairs that have a test of their own, each in one order. */
const SPECIAL: { [A in Kind]?: { [B in Kind]?: Test<A, B> } } = {
  ray: { ray: inContact, triangle: rayTriangle, sphere: raySphere, aabb: rayBox, obb: rayBox },
  triangle: { triangle: triangleTriangle, aabb: triangleBox, obb: triangleBox },
  sphere: { sphere: sphereSphere, aabb: sphereAabb, obb: sphereObb },
  aabb: { aabb: aabbAabb, obb: boxBox },
  obb: { obb: boxBox },
};

/** The kinds that have one test against anything else. Of two, the earlier one's is used. */
const WITH_ANY: { [A in Kind]?: Test<A, ConvexShape["kind"]> } = {
  triangleMesh: (mesh, shape) => meshIntersects(mesh, shape, intersects),
  point: ballWith,
  plane: planeWith,
  sphere: ballWith,
};

/** The other order of a pair is the same test with its arguments swapped, so the two cannot disagree. */
function testFor(kindA: Kind, kindB: Kind): AnyTest {
  const special = SPECIAL as Partial<Record<Kind, Partial<Record<Kind, AnyTest>>>>;
  const lead = Object.keys(WITH_ANY).find((kind) => kind === kindA || kind === kindB);
  const inOrder = (first: Kind, second: Kind): AnyTest | undefined => {
    if (special[first]?.[second] || special[second]?.[first]) return special[first]?.[second];
    if (lead) return lead === first ? (WITH_ANY[first] as AnyTest) : undefined;
    return ALL_KINDS.indexOf(first) <= ALL_KINDS.indexOf(second) ? (byCores as AnyTest) : undefined;
  };
  const reversed = inOrder(kindB, kindA)!;
  return inOrder(kindA, kindB) ?? ((a, b) => reversed(b, a));
}

const TESTS = /* @__PURE__ */ ALL_KINDS.map((kindA) => ALL_KINDS.map((kindB) => testFor(kindA, kindB)));

const lookUp = (kindA: Kind, kindB: Kind): AnyTest | undefined =>
  TESTS[ALL_KINDS.indexOf(kindA)]?.[ALL_KINDS.indexOf(kindB)];

/** The function that `intersects` uses for two kinds. It trusts its arguments to be of those kinds. */
export function pairTest<A extends Kind, B extends Kind>(
  kindA: A,
  kindB: B,
): (a: ShapeOf<A>, b: ShapeOf<B>) => boolean {
  return (
    lookUp(kindA, kindB) ??
    refuse("pairTest", "each kind", `must be one of ${ALL_KINDS.join(", ")}`, [kindA, kindB])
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
