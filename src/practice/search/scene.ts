import type { ConvexShape } from "../../geometry/shapes.ts";
import { copied, mapLengths, tidy } from "./edit.ts";

export type Pair = readonly [a: ConvexShape, b: ConvexShape];

/** A question for the learner's test, with its answer. */
export interface Case {
  /** The shapes at an everyday size, where they are judged, shrunk and drawn. */
  readonly pair: Pair;
  /** The test sees every length multiplied by ten to this power. */
  readonly exponent: number;
  /** Whether the scene belongs to the strict level. */
  readonly strict: boolean;
  readonly expected: boolean;
}

/** Fresh copies of the shapes as the test sees them, which it may change as it likes. */
export function inputsOf({ pair, exponent }: Pick<Case, "pair" | "exponent">): Pair {
  const resize = (length: number): number => tidy(length * 10 ** exponent);
  const copy = (shape: ConvexShape): ConvexShape => copied(exponent ? mapLengths(shape, resize) : shape);
  return [copy(pair[0]), copy(pair[1])];
}

/** Without a hull's `surface`, which is long and follows from its points. */
export const asJson = (data: object): string =>
  JSON.stringify(data, (key, value: unknown) => (key === "surface" ? undefined : value));
