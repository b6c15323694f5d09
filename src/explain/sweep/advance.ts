import { contact } from "../../geometry/contact/contact.ts";
import { TOLERANCE } from "../../geometry/precision.ts";
import type { Contact } from "../../geometry/results.ts";
import type { Bounded, Shape, TriangleMesh } from "../../geometry/shapes.ts";
import { add, dot, scale, type Vec3 } from "../../geometry/vector.ts";
import { triangleOf } from "../routines/tree.ts";

export interface AdvanceSteps {
  touch(t: number, found: Contact): void;
  miss(t: number, found: Contact, s: number): void;
  advance(t: number, found: Contact, s: number): void;
}

/** Each round at least quarters the product of the gap and the speed, so a double runs out of digits long before. */
const MOST_ROUNDS = 100;

/** Leaves out turning. Gives the time of the first touch, or null. */
export function advance(a: Bounded, b: Shape, move: Vec3, steps?: AdvanceSteps): number | null {
  let t = 0;

  for (let round = 0; ; round++) {
    const found = contact(moved(a, scale(move, t)), b);
    const touches = found.relation !== "separate";
    if (touches || round === MOST_ROUNDS) steps?.touch(t, found);
    if (touches || round === MOST_ROUNDS) return t;

    // The speed at which the move closes the gap.
    const s = dot(found.normal, move);
    const reach = s * (1 - t + TOLERANCE);
    if (found.distance > reach) steps?.miss(t, found, s);
    if (found.distance > reach) return null;

    steps?.advance(t, found, s);
    t = Math.min(1, t + found.distance / s);
  }
}

/** Leaves out turning, and the tree that would skip most triangles. */
export function overTriangles(
  a: Bounded,
  mesh: TriangleMesh,
  move: Vec3,
  steps?: AdvanceSteps & { triangle(): void },
): number | null {
  let first: number | null = null;
  for (let i = 0; i < mesh.indices.length / 3; i++) {
    const t = advance(a, triangleOf(mesh, i), move, steps);
    if (t !== null) first = Math.min(first ?? t, t);
  }
  steps?.triangle();
  return first;
}

/** The fields of a shape that are places. */
const PLACES = ["position", "center", "start", "end", "a", "b", "c"];

function moved(shape: Bounded, by: Vec3): Bounded {
  const copy: Record<string, unknown> = { ...shape };
  for (const name of PLACES) if (name in copy) copy[name] = add(copy[name] as Vec3, by);
  return copy as unknown as Bounded;
}
