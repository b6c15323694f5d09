import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Sphere, Triangle } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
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

export const Example: StoryObj = exampleStory(
  Triangle,
  "Overlapping",
  <Figure description="The triangle component, beside another shape" height={320}>
    <Triangle a={[-0.2, -0.6, 0.2]} b={[2.2, -0.4, 0]} c={[1.2, 1.3, -0.4]} label="triangle" draggable />
    <Sphere label="ball" center={[0, 0, 0]} radius={0.8} />
  </Figure>,
);
