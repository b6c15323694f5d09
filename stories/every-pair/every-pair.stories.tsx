import type { StoryObj } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import { figureCode } from "../support/showCode.ts";
import { EveryPair as Grid } from "./EveryPair.tsx";
import { ALL_VALUES, PAIR_CONTROLS, pairArgs, pairPreset, type PairArgs } from "./pairArgs.ts";

export default { id: "every-pair", title: "Practice/Every pair" };

const transform = (_: string, { args }: { args: PairArgs }): string =>
  figureCode(pairPreset(args.first, args.second), args, { steps: true });

export const EveryPair: StoryObj<PairArgs> = {
  name: "Every pair",
  args: { ...ALL_VALUES, ...pairArgs("capsule", "obb") },
  argTypes: PAIR_CONTROLS,
  parameters: { verdict: "Overlapping", docs: { source: { language: "tsx", type: "dynamic", transform } } },
  render: function Render() {
    const [args, updateArgs] = useArgs<PairArgs>();
    return <Grid args={args} updateArgs={updateArgs} />;
  },
};
