import type { ArgTypes, StoryObj } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import type { Values } from "../../src/lessons/frame/types.ts";
import { valuesOf } from "../../src/lessons/frame/values.ts";
import { figureCode } from "../support/showCode.ts";
import { slidersFor } from "../support/sliders.ts";
import { Exhibit } from "./Exhibit.tsx";
import type { Mistake } from "./mistake.ts";

export type MistakeStory = StoryObj<Values>;

/** The usual sliders, with those for lengths shrunk to suit a small scene. */
function slidersOf({ preset, scale }: Mistake): ArgTypes<Values> {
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

/** `verdict` is the readout's word for the scene as it opens. */
export function exhibit(mistake: Mistake, verdict: string): MistakeStory {
  const transform = (_: string, { args }: { args: Values }): string =>
    figureCode(mistake.preset, args, { steps: false });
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
