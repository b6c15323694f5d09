// How hard a scene is to take in. Shrinking looks for the failing scene that costs least.
import type { Contact } from "../../geometry/results.ts";
import { distance } from "../../geometry/vector.ts";
import { fieldsOf, isTurn, lengthsOf, numbersIn } from "./edit.ts";
import { middleOf } from "./features.ts";
import type { Pair } from "./scene.ts";

const isMultiple = (value: number, perUnit: number): boolean =>
  Math.round(value * perUnit) / perUnit === value;

function costOfDigits(value: number): number {
  if (Number.isInteger(value)) return 0;
  if (isMultiple(value, 2)) return 2;
  if (isMultiple(value, 10)) return 5;
  return isMultiple(value, 100) ? 9 : 30;
}

/** The cost of reading the numbers: small whole ones are cheapest. */
export function costOfNumbers(pair: Pair): number {
  let cost = 0;
  for (const shape of pair) {
    for (const [field, value] of fieldsOf(shape)) {
      const weight = isTurn(field) ? 0.5 : 1;
      for (const part of numbersIn(value)) cost += weight * (costOfDigits(part) + Math.abs(part));
    }
    if (shape.kind === "obb" && shape.quaternion[3] !== 1) cost += 1;
  }
  return cost;
}

/** The cost of reading the picture: a hairline gap, or one shape on top of the other. */
export function costOfPicture(pair: Pair, found: Contact): number {
  const size = Math.max(1, ...pair.flatMap(lengthsOf).map(Math.abs));
  const clearance = Math.abs(found.distance) / size;
  const isStacked = distance(middleOf(pair[0]), middleOf(pair[1])) < 1e-9;
  return 16 * Math.max(0, 1 - clearance / 0.12) + (isStacked ? 4 : 0);
}
