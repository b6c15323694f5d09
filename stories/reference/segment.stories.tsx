import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Segment, type SegmentProps, Sphere } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-segment",
  title: "Reference/Shapes/Segment",
  component: Segment,
  tags: ["autodocs"],
  parameters: referencePage(
    "Drag its middle to move it, or either end to reshape it. A segment of no length is valid.",
  ),
} satisfies Meta;

export const Example: StoryObj<SegmentProps> = {
  args: { start: [-1.4, -0.3, 0.6], end: [1.6, 0.8, -0.2], label: "segment", draggable: true },
  render: (args) => (
    <Figure description="The segment component, beside another shape" height={320}>
      <Segment {...args} />
      <Sphere label="ball" radius={0.8} />
    </Figure>
  ),
  parameters: { verdict: "Overlapping" },
};
