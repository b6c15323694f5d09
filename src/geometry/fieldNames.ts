import { refuse, ShapeError, quote } from "./fields.ts";
import type { Kind } from "./shapes.ts";

/** What each constructor accepts, besides `kind`. */
export const FIELD_NAMES: { readonly [K in Kind]: readonly string[] } = {
  point: ["position"],
  segment: ["start", "end"],
  ray: ["origin", "direction"],
  plane: ["normal", "distance"],
  triangle: ["a", "b", "c"],
  sphere: ["center", "radius"],
  capsule: ["start", "end", "radius"],
  aabb: ["center", "halfSize", "min", "max"],
  obb: ["center", "halfSize", "quaternion", "rotation", "axes"],
};

/** Names from other libraries, with the fields that they may stand for here. */
const SLIPS = new Map([
  ["position", ["center", "origin"]],
  ["centre", ["center"]],
  ["size", ["halfSize", "radius"]],
  ["halfExtents", ["halfSize"]],
  ["constant", ["distance"]],
]);

/** A shape with more fields may be spread from its plainer relative. */
const PLAINER: Partial<Record<Kind, Kind>> = { obb: "aabb", capsule: "segment" };

function advice(kind: Kind, name: string): string {
  const known = FIELD_NAMES[kind].filter((field) => field !== "axes");
  const meant = SLIPS.get(name)?.find((field) => known.includes(field));
  if (meant === "distance") return "Use distance, which has the opposite sign";
  if (meant === "halfSize" && name === "size") return "Use halfSize, which is half of each side";
  if (meant) return `Use ${meant}`;
  return `${name === "rotation" && kind === "aabb" ? "Only an obb can turn. " : ""}Use ${known.join(", ")}`;
}

/** Refuses a field that the kind does not have. A field set to `undefined` counts as absent. */
export function checkFieldNames(kind: Kind, fields: unknown): void {
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) {
    refuse(kind, "the argument", `must be one object of fields (${FIELD_NAMES[kind].join(", ")})`, fields);
  }
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || FIELD_NAMES[kind].includes(name)) continue;
    if (name !== "kind") {
      throw new ShapeError(`${kind}: unknown field ${name}, set to ${quote(value)}. ${advice(kind, name)}.`);
    }
    if (value !== kind && value !== PLAINER[kind]) refuse(kind, "kind", `must be "${kind}"`, value);
  }
}
