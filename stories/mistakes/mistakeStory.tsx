import type { ArgTypes, StoryObj } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import type { Values } from "../../src/lessons/frame/types.ts";
import { valuesOf } from "../../src/lessons/frame/values.ts";
import { figureCode } from "../support/showCode.ts";
import { slidersFor } from "../support/sliders.ts";
import { Exhibit } from "./Exhibit.tsx";
import type { Mistake, MotionMistake } from "./mistake.ts";

export type MistakeStory = StoryObj<Values>;

/** The usual sliders, with those for lengths shrunk to suit a small scene. */
function slidersOf({ preset, scale }: Pick<Mistake, "preset" | "scale">): ArgTypes<Values> {
  const sliders = slidersFor(preset);
  if (!scale) return sliders;
  const control = { type: "range", min: -2 * scale, max: 2 * scale, step: scale / 100 };
  return Object.fromEntries(
    Object.entries(sliders).map(([key, slider]) => [
      key,
      key.includes("direction") ? slider : { ...slider, control },
    ]),
  ) as ArgTypes<Values>;
}

/** The scene as a figure to paste. A run has none, so there it is the code that differs. */
export const codeOf = (mistake: Mistake | MotionMistake, values = valuesOf(mistake.preset)): string =>
  "run" in mistake
    ? mistake.source.slice(mistake.source.indexOf("export "))
    : figureCode(mistake.preset, values, { steps: false });

/** `verdict` is the readout's word for the scene as it opens. */
export function exhibit(mistake: Mistake | MotionMistake, verdict: string): MistakeStory {
  const transform = (_: string, { args }: { args: Values }): string => codeOf(mistake, args);
  return {
    args: valuesOf(mistake.preset),
    argTypes: slidersOf(mistake),
    parameters: { mistake, verdict, docs: { source: { language: "tsx", type: "dynamic", transform } } },
    render: function Render() {
      const [args, updateArgs] = useArgs<Values>();
      return <Exhibit mistake={mistake} values={args} onSettle={updateArgs} />;
    },
  };
}
