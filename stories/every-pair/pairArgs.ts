import type { Args, ArgTypes } from "@storybook/react-vite";
import { CONVEX_KINDS } from "../../src/geometry/kinds.ts";
import type { ConvexKind } from "../../src/geometry/shapes.ts";
import { inEnglish } from "../../src/lessons/frame/say.ts";
import type { Preset } from "../../src/lessons/frame/types.ts";
import { fieldsOf, valuesOf } from "../../src/lessons/frame/values.ts";
import { NOUNS } from "../../src/shapes/names.ts";
import { fieldSliders } from "../support/sliders.ts";
import { samplePair, SAMPLES } from "./samples.ts";

/** The chosen kinds, beside the flat values of their two shapes. */
export type PairArgs = Args & { first: ConvexKind; second: ConvexKind };

const SIDES = ["first", "second"] as const;

/** Kinds share field names, so each kind on each side needs an id of its own. */
const idOf = (kind: string, side: number): string => `${kind}${side + 1}`;

export function pairPreset(first: ConvexKind, second: ConvexKind, say = inEnglish): Preset {
  const labels = first === second ? ["A", "B"] : [NOUNS[first], NOUNS[second]];
  return {
    description: say`The pair ${say(NOUNS[first])} and ${say(NOUNS[second])}, to drag.`,
    shapes: Object.fromEntries(
      samplePair(first, second).map((spec, side) => [
        idOf(spec.kind, side),
        { label: labels[side], ...spec },
      ]),
    ),
  };
}

/** The args that open a pair at its first sight. */
export const pairArgs = (first: ConvexKind, second: ConvexKind): PairArgs => ({
  first,
  second,
  ...valuesOf(pairPreset(first, second)),
});

/** Values for all the shapes: Storybook ignores an arg in a link unless the story starts out with it. */
export const ALL_VALUES: Args = Object.fromEntries(
  CONVEX_KINDS.flatMap((kind) => Object.entries(valuesOf(pairPreset(kind, kind)))),
);

/** A menu of kinds for each side, and sliders that show while their kind is the chosen one. */
export const PAIR_CONTROLS: ArgTypes = Object.fromEntries(
  SIDES.flatMap((arg, side): [string, ArgTypes[string]][] => [
    [arg, { name: "kind", control: "select", options: CONVEX_KINDS, table: { category: arg } }],
    ...CONVEX_KINDS.flatMap((kind) =>
      Object.entries(fieldSliders(idOf(kind, side), fieldsOf(SAMPLES[kind][side]!), arg)).map(
        ([key, slider]): [string, ArgTypes[string]] => [key, { ...slider, if: { arg, eq: kind } }],
      ),
    ),
  ]),
);
