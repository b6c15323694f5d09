import { useState } from "react";

/** Deep equality of plain data. */
export function sameData(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  // A list may be long, and its keys are slow to make.
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => sameData(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && sameData(a[key], b[key]));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

/** `value`, keeping one identity for as long as its data stays the same. */
export function useStable<T>(value: T, same: (a: T, b: T) => boolean = sameData): T {
  const [kept, keep] = useState({ value });
  if (same(kept.value, value)) return kept.value;
  keep({ value });
  return value;
}
