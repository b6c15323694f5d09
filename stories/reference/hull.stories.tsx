import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Hull, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-hull",
  title: "Reference/Shapes/Hull",
  component: Hull,
  tags: ["autodocs"],
  parameters: referencePage(
    "Drag it to move it, its diamond to turn it, or a point to reshape it. A point that ends up inside stays a point, and is no corner. In a flat figure it is a convex polygon.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Hull,
  "Separate",
  <Figure description="The hull component, beside another shape" height={320}>
    <Hull
      points={[
        [-1, -0.6, 0.8],
        [1, -0.7, 0.7],
        [0.8, -0.6, -0.9],
        [-0.9, -0.5, -0.7],
        [0.1, 1.1, 0],
        [1.2, 0.4, 0],
      ]}
      position={[0, 0, 0]}
      rotation={[0, 0, 0]}
      label="hull"
      draggable
    />
    <Sphere label="ball" center={[2.9, 0.2, -0.8]} radius={0.7} />
  </Figure>,
);
