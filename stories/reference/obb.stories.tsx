import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, OBB, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-obb",
  title: "Reference/Shapes/OBB",
  component: OBB,
  tags: ["autodocs"],
  parameters: referencePage(
    "A solid box that can be turned. Drag it to move it, the diamond on a corner to turn it, or the square on a face to resize it. Edits come back with `rotation` if you gave one, and else with `quaternion`.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  OBB,
  "Overlapping",
  <Figure description="The OBB component, beside another shape" height={320}>
    <OBB center={[1.4, 0.3, 0]} halfSize={[1, 0.5, 0.5]} rotation={[0, 0.6, 0.3]} label="OBB" draggable />
    <Sphere label="ball" center={[0, 0, 0]} radius={0.8} />
  </Figure>,
);
