import type { InputType } from "../geometry/kinds.ts";

/**
 * A copy of a prop as plain data, so that a vector object that is changed in place still counts as changed. Only a
 * turn has a `w`: the geometry reads just x, y and z of a `Vector4`.
 */
export function plainProp(value: unknown, type?: InputType): unknown {
  if (Array.isArray(value)) return value.map((item) => plainProp(item));
  if (typeof value !== "object" || value === null || !("x" in value && "y" in value && "z" in value))
    return value;
  if ("order" in value && value.order !== "XYZ") return value;
  const isTurn = type === "turn" || type === "angles";
  return isTurn && "w" in value ? [value.x, value.y, value.z, value.w] : [value.x, value.y, value.z];
}

/** Throws unless a prop that is shown as text is absent, a string or a number. */
export function textProp(name: string, value: unknown): string | undefined {
  const parts: unknown[] = [value]
    .flat(Infinity)
    .filter((part) => part !== undefined && part !== null && part !== false);
  if (parts.every((part) => typeof part === "string" || typeof part === "number"))
    return parts.join("") || undefined;
  throw new Error(`${name} must be plain text.`);
}
