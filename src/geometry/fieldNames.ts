import { quote, refuse, ShapeError, shorten } from "./fields.ts";
import { canTurn, fieldOf, INPUTS } from "./kinds.ts";
import type { Kind } from "./shapes.ts";

/** Names from other libraries, with the fields that they may stand for here. */
const SLIPS = new Map([
  ["position", ["center", "origin"]],
  ["centre", ["center", "position"]],
  ["center", ["position"]],
  ["size", ["halfSize", "radius"]],
  ["halfExtents", ["halfSize"]],
  ["constant", ["distance"]],
  ["vertices", ["points"]],
  ["positions", ["vertices", "points"]],
  ["index", ["indices"]],
]);

/** A shape with more fields may be spread from its plainer relative. */
const PLAINER: Partial<Record<Kind, Kind>> = { obb: "aabb", capsule: "segment" };

/** The flag by which three.js marks its own shape of a kind. */
const THREE_FLAGS: Partial<Record<Kind, string>> = {
  aabb: "isBox3",
  sphere: "isSphere",
  plane: "isPlane",
};

function advice(kind: Kind, name: string): string {
  const known = Object.keys(INPUTS[kind]);
  const meant = SLIPS.get(name)?.find((field) => known.includes(field));
  if (meant === "distance") return "Use distance, which has the opposite sign";
  if (meant === "halfSize" && name === "size") return "Use halfSize, which is half of each side";
  if (meant) return `Use ${meant}`;
  return `${name === "rotation" && kind === "aabb" ? "Only an obb can turn. " : ""}Use ${known.join(", ")}`;
}

/** Whether a field that is no input comes along with a shape that is spread: ours, or one of three.js. */
function comesAlong(kind: Kind, name: string, fields: object): boolean {
  if (name === "axes") return canTurn(kind);
  if (name === "surface") return "points" in INPUTS[kind];
  return (
    name === THREE_FLAGS[kind] ||
    (name === "constant" && kind === "plane" && fieldOf(fields, "isPlane") === true)
  );
}

/** Refuses a field that the kind does not have. A field set to `undefined` counts as absent. */
export function checkFieldNames(kind: Kind, fields: unknown): void {
  const inputs = INPUTS[kind];
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) {
    refuse(kind, "the argument", `must be one object of fields (${Object.keys(inputs).join(", ")})`, fields);
  }
  for (const name of Object.keys(fields)) {
    if (Object.hasOwn(inputs, name)) continue;
    const value = fieldOf(fields, name);
    if (value === undefined || comesAlong(kind, name, fields)) continue;
    if (name !== "kind") {
      throw new ShapeError(
        `${kind}: unknown field ${shorten(name)}, set to ${quote(value)}. ${advice(kind, name)}.`,
      );
    }
    if (value !== kind && value !== PLAINER[kind]) refuse(kind, "kind", `must be "${kind}"`, value);
  }
}
