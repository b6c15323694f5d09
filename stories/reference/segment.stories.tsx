import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Segment, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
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

export const Example: StoryObj = exampleStory(
  Segment,
  "Overlapping",
  <Figure description="The segment component, beside another shape" height={320}>
    <Segment start={[-1.4, -0.3, 0.6]} end={[1.6, 0.8, -0.2]} label="segment" draggable />
    <Sphere label="ball" center={[0, 0, 0]} radius={0.8} />
  </Figure>,
);
