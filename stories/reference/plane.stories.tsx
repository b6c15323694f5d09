import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Plane, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-plane",
  title: "Reference/Shapes/Plane",
  component: Plane,
  tags: ["autodocs"],
  parameters: referencePage(
    "Drag the foot of its normal to slide it, or the diamond to turn it. It has no edge: the drawing fades out. drei exports a `Plane` too, so mind which one your editor imports.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Plane,
  "Crossing",
  <Figure description="The plane component, beside another shape" height={320}>
    <Plane normal={[0.3, 1, 0]} distance={-0.6} label="plane" draggable />
    <Sphere label="ball" center={[0, 0, 0]} radius={0.8} />
  </Figure>,
);
