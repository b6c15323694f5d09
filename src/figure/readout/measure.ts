import { intersects, type Contact, type Shape } from "../../geometry/index.ts";
import { withinBudget } from "../../geometry/mesh/budget.ts";
import { hasManifolds } from "../../geometry/mesh/manifolds.ts";
import { meshContact } from "../../geometry/mesh/queries.ts";
import type { Registry } from "../../scene/Registry.ts";

/** What a figure knows of a pair. */
export interface Measure {
  readonly meets: boolean;
  /** `null` where it would take too long to find. */
  readonly contact: Contact | null;
  /** The triangle of a mesh that the contact is on: the second shape's, if both are meshes. */
  readonly triangle?: number;
  /** Whether the contact with a mesh is a way out of its surface, rather than out of one triangle. */
  readonly isWayOut?: boolean;
}

/** About a frame or two. */
const MOST_STEPS = 400_000;

const measured = new WeakMap<Shape, WeakMap<Shape, Measure>>();

function measureMesh(a: Shape, b: Shape, isFlat: boolean): Measure {
  const found = withinBudget(MOST_STEPS, (spend) => meshContact(a, b, spend));
  if (!found) return { meets: intersects(a, b), contact: null };
  const { result: contact, index: triangle } = found;
  const isWayOut = contact.relation === "overlapping" && hasManifolds(a, b) && !isFlat;
  return { meets: contact.relation !== "separate", contact, triangle, isWayOut };
}

/** A pair's contact, with no more work than a frame can bear. `null` until both shapes exist. */
export function measure(registry: Registry, idA: string, idB: string): Measure | null {
  const [a, b] = [registry.shape(idA), registry.shape(idB)];
  if (!a || !b) return null;
  if (a.kind !== "triangleMesh" && b.kind !== "triangleMesh") {
    const contact = registry.contact(idA, idB)!;
    return { meets: contact.relation !== "separate", contact };
  }
  const withA = measured.get(a) ?? new WeakMap<Shape, Measure>();
  const result = withA.get(b) ?? measureMesh(a, b, registry.flat !== null);
  measured.set(a, withA.set(b, result));
  return result;
}
