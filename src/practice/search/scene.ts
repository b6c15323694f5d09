import type { ConvexShape } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { copied, mapLengths, tidy } from "./edit.ts";

export type Pair = readonly [a: ConvexShape, b: ConvexShape];

export interface Scene {
  readonly pair: Pair;
  /** For a sweep, how far the first shape slides. */
  readonly move?: Vec3;
}

/** A scene at an everyday size, where it is judged, shrunk and drawn. */
export interface Setting extends Scene {
  /** The test sees every length multiplied by ten to this power. */
  readonly exponent: number;
}

/** A question for the learner's test. */
export interface Case extends Setting {
  /** Whether the scene belongs to the strict level. */
  readonly strict: boolean;
  /** Whether the shapes meet, or the sweep hits. */
  readonly expected: boolean;
}

const resizer = (exponent: number) => (length: number) => (exponent ? tidy(length * 10 ** exponent) : length);

/** Fresh copies of the shapes as the test sees them, which it may change as it likes. */
export function inputsOf({ pair, exponent }: Setting): Pair {
  const copy = (shape: ConvexShape): ConvexShape =>
    copied(exponent ? mapLengths(shape, resizer(exponent)) : shape);
  return [copy(pair[0]), copy(pair[1])];
}

/** Those, and any move. */
export function argumentsOf(setting: Setting): readonly [a: ConvexShape, b: ConvexShape, move?: Vec3] {
  const move = setting.move?.map(resizer(setting.exponent)) as Vec3 | undefined;
  return move ? [...inputsOf(setting), move] : inputsOf(setting);
}

/** Without a hull's `surface`, which is long and follows from its points. */
export const asJson = (data: object): string =>
  JSON.stringify(data, (key, value: unknown) => (key === "surface" ? undefined : value));
