import { FIELD_LISTS, fieldOf } from "./kinds.ts";
import type { Kind, Shape, Plane } from "./shapes.ts";
import { along, type Vec3 } from "./vector.ts";

/** The names of the fields that move when a shape slides. */
const placesOf = (kind: Kind): string[] =>
  FIELD_LISTS[kind].filter(({ type }) => type === "position" || type === "center").map(({ name }) => name);

/** The shape after it has slid by `times` times `move`. */
export function translated<S extends Exclude<Shape, Plane>>(shape: S, move: Vec3, times: number): S {
  const moved = placesOf(shape.kind).map((name) => [name, along(fieldOf(shape, name) as Vec3, move, times)]);
  return { ...shape, ...Object.fromEntries(moved) } as S;
}
