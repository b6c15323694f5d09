import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Point, type PointProps, Sphere } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-point",
  title: "Reference/Shapes/Point",
  component: Point,
  tags: ["autodocs"],
  parameters: referencePage("Drag it by its dot."),
} satisfies Meta;

export const Example: StoryObj<PointProps> = {
  args: { position: [1.6, 0.9, 0.4], label: "point", draggable: true },
  render: (args) => (
    <Figure description="The point component, beside another shape" height={320}>
      <Point {...args} />
      <Sphere label="ball" radius={0.8} />
    </Figure>
  ),
  parameters: { verdict: "Outside" },
};
