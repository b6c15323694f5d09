import type { Meta, StoryObj } from "@storybook/react-vite";
import { AABB, Figure, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-aabb",
  title: "Reference/Shapes/AABB",
  component: AABB,
  tags: ["autodocs"],
  parameters: referencePage(
    "A solid box along the world's axes. Drag it to move it, or the square on a face to resize it. Give it `halfSize`, or `min` and `max`: edits come back in the form that you chose.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  AABB,
  "Overlapping",
  <Figure description="The AABB component, beside another shape" height={320}>
    <AABB center={[1.2, 0.3, 0]} halfSize={[0.8, 0.5, 0.6]} label="AABB" draggable />
    <Sphere label="ball" center={[0, 0, 0]} radius={0.8} />
  </Figure>,
);
