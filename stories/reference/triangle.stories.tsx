import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Sphere, Triangle, type TriangleProps } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-triangle",
  title: "Reference/Shapes/Triangle",
  component: Triangle,
  tags: ["autodocs"],
  parameters: referencePage(
    "Drag its middle to move it, or a corner to reshape it. A collinear triangle is valid. Give the triangles of a mesh one `body`, so that neighbours are not tested against each other.",
  ),
} satisfies Meta;

export const Example: StoryObj<TriangleProps> = {
  args: { a: [-0.2, -0.6, 0.2], b: [2.2, -0.4, 0], c: [1.2, 1.3, -0.4], label: "triangle", draggable: true },
  render: (args) => (
    <Figure description="The triangle component, beside another shape" height={320}>
      <Triangle {...args} />
      <Sphere label="ball" radius={0.8} />
    </Figure>
  ),
  parameters: { verdict: "Overlapping" },
};
