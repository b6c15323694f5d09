import type { Meta, StoryObj } from "@storybook/react-vite";
import { Arrow, type ArrowProps, Figure, Triangle } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-arrow",
  title: "Reference/Annotations/Arrow",
  component: Arrow,
  tags: ["autodocs"],
  parameters: referencePage(
    "Like the other annotations it follows its parents' transforms, and works in your own `<Canvas>`.",
  ),
} satisfies Meta;

export const Example: StoryObj<ArrowProps> = {
  args: { start: [0, 0, 0], end: [0, 1.4, 0], label: "normal" },
  render: (args) => (
    <Figure description="A triangle with an annotation" height={320} readout={false}>
      <Triangle a={[-1.5, 0, 1]} b={[1.5, 0, 1]} c={[0, 0, -1.5]} passive />
      <Arrow {...args} />
    </Figure>
  ),
  parameters: { verdict: "" },
};
