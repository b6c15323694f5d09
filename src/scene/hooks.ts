import { refuse } from "../geometry/fields.ts";
import type { Contact, RayHit } from "../geometry/index.ts";
import { ALL_KINDS } from "../geometry/kinds.ts";
import { raycast } from "../geometry/raycast/raycast.ts";
import type { Kind, ShapeOf } from "../geometry/shapes.ts";
import type { Registry } from "./Registry.ts";
import { useQuery } from "./useQuery.ts";

/** The ids of two shapes that intersect. */
export interface Intersection {
  readonly a: string;
  readonly b: string;
}

/** A ray's first hit on the shape with this `id`. */
export type ShapeHit = RayHit & { readonly id: string };

/** The shape with this id in world space, or `null` if there is none, or it is not of the `kind` asked for. */
export function useShape<K extends Kind = Kind>(id: string, kind?: K): ShapeOf<K> | null {
  const shape = useQuery("useShape", (registry) => registry.shape(id), "outermost");
  if (kind !== undefined && !ALL_KINDS.includes(kind))
    refuse("useShape", "kind", `must be one of ${ALL_KINDS.join(", ")}`, kind);
  return kind === undefined || shape?.kind === kind ? (shape as ShapeOf<K> | null) : null;
}

/** The contact between two shapes, or `null` until both exist. */
export function useContact(idA: string, idB: string): Contact | null {
  return useQuery("useContact", (registry) => registry.contact(idA, idB), "outermost");
}

/** Every pair of shapes that intersect. */
export function useIntersections(): readonly Intersection[] {
  return useQuery("useIntersections", (registry) => registry.pairs(), "outermost");
}

/** What the ray with this id hits, nearest first. */
export function useRaycast(rayId: string): readonly ShapeHit[] {
  return useQuery("useRaycast", (registry) => hitsOf(registry, rayId), "outermost");
}

export function hitsOf(registry: Registry, rayId: string): ShapeHit[] {
  const ray = registry.shape(rayId);
  if (ray?.kind !== "ray") return [];
  const hits = registry.tracker.partners(rayId).flatMap((id) => {
    const shape = registry.shape(id);
    const hit = shape && raycast(ray, shape);
    return hit ? [{ ...hit, id }] : [];
  });
  return hits.sort((one, other) => one.distance - other.distance);
}

/** How prose shows a shape: its name, and its colour as CSS. */
export interface Look {
  readonly name: string;
  readonly color: string;
}

export function useLook(id: string, of?: "outermost"): Look | null {
  return useQuery(
    "useLook",
    (registry) => {
      const member = registry.member(id);
      return member && { name: member.name, color: member.color };
    },
    of,
  );
}
