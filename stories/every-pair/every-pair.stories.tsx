import type { StoryObj } from "@storybook/react-vite";
import { EveryPair as Grid } from "./EveryPair.tsx";

export default { id: "every-pair", title: "Every pair" };

export const EveryPair: StoryObj = {
  name: "Every pair",
  render: () => <Grid />,
  parameters: { verdict: "Overlapping" },
};
