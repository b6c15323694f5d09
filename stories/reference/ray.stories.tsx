import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Ray, type RayProps, Sphere } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-ray",
  title: "Reference/Shapes/Ray",
  component: Ray,
  tags: ["autodocs"],
  parameters: referencePage(
    "Drag its origin to move it, or the diamond to aim it. `direction` is normalised, so a hit's `distance` is a true length. `useRaycast` lists what it hits.",
  ),
} satisfies Meta;

export const Example: StoryObj<RayProps> = {
  args: { origin: [-2.5, 0.8, 0.5], direction: [1, -0.25, -0.1], label: "ray", draggable: true },
  render: (args) => (
    <Figure description="The ray component, beside another shape" height={320}>
      <Ray {...args} />
      <Sphere label="ball" radius={0.8} />
    </Figure>
  ),
  parameters: { verdict: "Hit" },
};
