import { isArray, MAX_LENGTH, readLength, readPosition, refuse, ShapeError, tuple } from "./fields.ts";
import type { Vec3 } from "./vector.ts";

// Long lists are copied and checked once. A list that comes back, as in `hull({ ...h, position })`, is known
// by its identity and kept, and with it all that was built for it.

const knownPoints = new WeakSet<object>();
const knownVertices = new WeakSet<object>();
/** With the number of vertices that they were checked against. */
const knownIndices = new WeakMap<object, number>();
const defaultIndices = new WeakMap<object, readonly number[]>();

function readList(owner: string, field: string, of: string, value: unknown): ArrayLike<unknown> {
  if (!isArray(value)) refuse(owner, field, `must be a list of ${of}`, value);
  return value.length > 0 ? value : refuse(owner, field, "must not be empty", value);
}

function checkTriples(owner: string, field: string, what: string, count: number): void {
  if (count % 3 !== 0)
    throw new ShapeError(`${owner}: ${field} must hold three ${what}, but holds ${count}.`);
}

/** A plain array, unlike a typed one, survives JSON. `filler` tells the engine what sort of number it holds. */
const listOf = (count: number, filler: number): number[] => Array<number>(count).fill(filler);

const inRange = (value: unknown): value is number =>
  typeof value === "number" && Math.abs(value) <= MAX_LENGTH;

const isPlainPoint = (value: unknown): value is Vec3 =>
  Array.isArray(value) && value.length === 3 && inRange(value[0]) && inRange(value[1]) && inRange(value[2]);

/** Vectors or flat numbers, as flat numbers. */
function readCoordinates(owner: string, field: string, value: unknown): number[] {
  const list = readList(owner, field, "vectors, or of their numbers", value);
  const isFlat = typeof list[0] === "number";
  if (isFlat) checkTriples(owner, field, "numbers for each point", list.length);
  const numbers = listOf(isFlat ? list.length : 3 * list.length, 0.5);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (isFlat) {
      numbers[i] = inRange(item) ? item + 0 : readLength(owner, `${field}[${i}]`, item);
      continue;
    }
    const point = isPlainPoint(item) ? item : readPosition(owner, `${field}[${i}]`, item);
    for (let axis = 0; axis < 3; axis++) numbers[3 * i + axis] = point[axis]! + 0;
  }
  return numbers;
}

/** The most points of a hull. If all of them are corners, building it takes some seconds. */
export const MAX_POINTS = 250_000;

export function readPoints(owner: string, field: string, value: unknown): readonly Vec3[] {
  if (knownPoints.has(value as object)) return value as Vec3[];
  const numbers = readCoordinates(owner, field, value);
  if (numbers.length > 3 * MAX_POINTS)
    throw new ShapeError(
      `${owner}: ${field} must hold at most ${MAX_POINTS} points, but holds ${numbers.length / 3}.`,
    );
  const points: Vec3[] = [];
  for (let i = 0; i < numbers.length; i += 3)
    points.push(tuple(numbers[i]!, numbers[i + 1]!, numbers[i + 2]!));
  knownPoints.add(points);
  return points;
}

export function readVertices(owner: string, field: string, value: unknown): readonly number[] {
  if (knownVertices.has(value as object)) return value as number[];
  const vertices = readCoordinates(owner, field, value);
  knownVertices.add(vertices);
  return vertices;
}

/** Each three vertices in turn. */
function inTurn(owner: string, vertices: readonly number[]): readonly number[] {
  const count = vertices.length / 3;
  checkTriples(owner, "vertices", "points for each triangle when there are no indices", count);
  const indices = defaultIndices.get(vertices) ?? listOf(count, 0).map((_, i) => i);
  defaultIndices.set(vertices, indices);
  knownIndices.set(indices, count);
  return indices;
}

export function readIndices(owner: string, value: unknown, vertices: readonly number[]): readonly number[] {
  if (value === undefined) return inTurn(owner, vertices);
  const count = vertices.length / 3;
  if (knownIndices.get(value as object) === count) return value as number[];
  const list = readList(owner, "indices", "whole numbers", value);
  checkTriples(owner, "indices", "numbers for each triangle", list.length);
  const indices = listOf(list.length, 0);
  for (let i = 0; i < list.length; i++) {
    const index = list[i];
    if (typeof index !== "number" || index >>> 0 !== index || index >= count)
      refuse(owner, `indices[${i}]`, `must be a whole number from 0 to ${count - 1}`, index);
    indices[i] = index | 0;
  }
  knownIndices.set(indices, count);
  return indices;
}
