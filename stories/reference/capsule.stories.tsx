import type { Meta, StoryObj } from "@storybook/react-vite";
import { Capsule, Figure, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-capsule",
  title: "Reference/Shapes/Capsule",
  component: Capsule,
  tags: ["autodocs"],
  parameters: referencePage(
    "Drag it to move it, either end to reshape it, or the square on its side to resize it. A parent may scale it only evenly.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Capsule,
  "Overlapping",
  <Figure description="The capsule component, beside another shape" height={320}>
    <Capsule start={[0.8, -0.2, 0]} end={[2, 1, 0]} radius={0.45} label="capsule" draggable />
    <Sphere label="ball" center={[0, 0, 0]} radius={0.8} />
  </Figure>,
);
