import type { Meta, StoryObj } from "@storybook/react-vite";
import { AABB, Figure, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-sphere",
  title: "Reference/Shapes/Sphere",
  component: Sphere,
  tags: ["autodocs"],
  parameters: referencePage(
    "Drag it to move it, or the square on its rim to resize it. A parent may scale it only evenly. drei exports a `Sphere` too, so mind which one your editor imports.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Sphere,
  "Separate",
  <Figure description="The sphere component, beside another shape" height={320}>
    <Sphere center={[2.6, 0.2, 0]} radius={0.8} label="sphere" draggable />
    <AABB label="box" center={[0, 0, 0]} halfSize={[0.8, 0.8, 0.8]} />
  </Figure>,
);
