import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Point, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-point",
  title: "Reference/Shapes/Point",
  component: Point,
  tags: ["autodocs"],
  parameters: referencePage("Drag it by its dot."),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Point,
  "Outside",
  <Figure description="The point component, beside another shape" height={320}>
    <Point position={[1.6, 0.9, 0.4]} label="point" draggable />
    <Sphere label="ball" center={[0, 0, 0]} radius={0.8} />
  </Figure>,
);
