import { FIELD_LISTS, fieldOf, isList } from "./kinds.ts";
import type { Shape } from "./shapes.ts";

function sameNumbers(u: readonly number[], v: readonly number[]): boolean {
  for (let i = 0; i < u.length; i++) if (u[i] !== v[i]) return false;
  return true;
}

/** Whether two shapes have the same kind and fields. Long lists are the same only if they are one array. */
export function sameShape(a: Shape, b: Shape): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind) return false;
  for (const { name, type } of FIELD_LISTS[a.kind]) {
    const u = fieldOf(a, name);
    const v = fieldOf(b, name);
    if (u === v) continue;
    if (typeof u === "number" || isList(type) || !sameNumbers(u as number[], v as number[])) return false;
  }
  return true;
}
