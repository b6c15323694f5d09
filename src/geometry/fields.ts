import { ALL_KINDS } from "./kinds.ts";
import type { Kind, Shape, Quaternion } from "./shapes.ts";
import { maxAbs, type Vec3 } from "./vector.ts";

/** Input that describes no shape. The message names the shape, the field and the value. */
export class ShapeError extends Error {
  override name = "ShapeError";
}

/** The largest coordinate or length. Its eighth power still fits a double, so no test overflows. */
export const MAX_LENGTH = 1e15;

/** An array, typed or not. */
export const isArray = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

export const shorten = (name: string): string => (name.length > 40 ? `${name.slice(0, 40)}…` : name);

/** A value as its author would have typed it. */
export function quote(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 1) return "…";
  const list = isArray(value);
  const entries = Object.entries(list ? Array.prototype.slice.call(value, 0, 7) : value);
  const parts = entries
    .slice(0, 6)
    .map(([key, part]) => (list ? "" : `${shorten(key)}: `) + quote(part, depth + 1));
  if (entries.length > 6) parts.push("…");
  return list ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
}

export function refuse(owner: string, field: string, rule: string, value: unknown): never {
  const problem = value === undefined ? `is missing: it ${rule}` : `${rule}, but is ${quote(value)}`;
  throw new ShapeError(`${owner}: ${field} ${problem}.`);
}

/**
 * A fresh tuple, with no -0. It starts out fractional so that the engine stores every vector alike:
 * a mix of whole-number and fractional arrays makes each test several times slower.
 */
export function tuple(x: number, y: number, z: number): Vec3 {
  const v: [number, number, number] = [0.5, 0.5, 0.5];
  v[0] = x + 0;
  v[1] = y + 0;
  v[2] = z + 0;
  return v;
}

export function quaternionTuple(x: number, y: number, z: number, w: number): Quaternion {
  const q: [number, number, number, number] = [0.5, 0.5, 0.5, 0.5];
  q[0] = x + 0;
  q[1] = y + 0;
  q[2] = z + 0;
  q[3] = w + 0;
  return q;
}

/** The finite numbers of a list, or of an object with these keys; `null` for anything else. */
function components(value: unknown, keys: readonly string[]): number[] | null {
  if (typeof value !== "object" || value === null) return null;
  const parts: unknown[] = isArray(value)
    ? Array.from(value)
    : keys.map((key) => (value as Record<string, unknown>)[key]);
  return parts.length === keys.length && parts.every(Number.isFinite) ? (parts as number[]) : null;
}

/** Unit input is kept digit for digit, so that copying a shape never changes it. */
function normalised(parts: readonly number[]): readonly number[] | null {
  const largest = Math.max(...parts.map(Math.abs));
  if (largest === 0) return null;
  if (Math.abs(Math.hypot(...parts) - 1) <= 2 * Number.EPSILON) return parts;
  const size = Math.hypot(...parts.map((part) => part / largest));
  return parts.map((part) => part / largest / size);
}

export function readVector(owner: string, field: string, value: unknown): Vec3 {
  const plain =
    Array.isArray(value) &&
    value.length === 3 &&
    Number.isFinite(value[0]) &&
    Number.isFinite(value[1]) &&
    Number.isFinite(value[2]);
  const v = plain ? (value as number[]) : components(value, ["x", "y", "z"]);
  if (!v) refuse(owner, field, "must be three finite numbers, as [x, y, z] or {x, y, z}", value);
  return tuple(v[0]!, v[1]!, v[2]!);
}

export function readPosition(owner: string, field: string, value: unknown): Vec3 {
  const v = readVector(owner, field, value);
  if (maxAbs(v) > MAX_LENGTH) refuse(owner, field, "must be within ±1e15", value);
  return v;
}

export function readHalfSize(owner: string, value: unknown): Vec3 {
  const v = readPosition(owner, "halfSize", value);
  if (v.some((part) => part < 0)) refuse(owner, "halfSize", "must not be negative", value);
  return v;
}

export function readDirection(owner: string, field: string, value: unknown): Vec3 {
  const v = normalised(readVector(owner, field, value)) ?? refuse(owner, field, "must not be zero", value);
  return tuple(v[0]!, v[1]!, v[2]!);
}

export function readLength(owner: string, field: string, value: unknown): number {
  if (typeof value !== "number" || !Number.isFinite(value))
    refuse(owner, field, "must be a finite number", value);
  if (Math.abs(value) > MAX_LENGTH) refuse(owner, field, "must be within ±1e15", value);
  return value + 0;
}

export function readRadius(owner: string, value: unknown): number {
  const radius = readLength(owner, "radius", value);
  return radius < 0 ? refuse(owner, "radius", "must not be negative", value) : radius;
}

export function readQuaternion(owner: string, value: unknown): Quaternion {
  const parts =
    components(value, ["x", "y", "z", "w"]) ??
    refuse(owner, "quaternion", "must be four finite numbers, as [x, y, z, w]", value);
  const q = normalised(parts) ?? refuse(owner, "quaternion", "must not be zero", value);
  return quaternionTuple(q[0]!, q[1]!, q[2]!, q[3]!);
}

/** A three.js Quaternion, or an Euler in another order, also has x, y and z, but means another turn. */
export function readEuler(owner: string, value: unknown): Vec3 {
  // An Euler's toArray() ends with its order.
  const ordered = Array.isArray(value) && value.length === 4;
  const angles = readVector(owner, "rotation", ordered ? value.slice(0, 3) : value);
  const { order = "XYZ", w } = (ordered ? { order: value[3] } : value) as { order?: unknown; w?: unknown };
  if (order !== "XYZ" || w !== undefined) {
    refuse(owner, "rotation", "must be Euler angles in XYZ order (give any other turn as quaternion)", value);
  }
  return angles;
}

/** Guards a query against an argument that is no shape, or a shape of the wrong kind. */
export function checkShape(
  query: string,
  name: string,
  shape: Shape,
  kinds: readonly Kind[] = ALL_KINDS,
): void {
  // Callers without types may pass anything, `undefined` included.
  if (!kinds.includes(shape?.kind)) refuse(query, name, `must be made by ${kinds.join("(), ")}()`, shape);
}
