import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Ray, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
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

export const Example: StoryObj = exampleStory(
  Ray,
  "Hit",
  <Figure description="The ray component, beside another shape" height={320}>
    <Ray origin={[-2.5, 0.8, 0.5]} direction={[1, -0.25, -0.1]} label="ray" draggable />
    <Sphere label="ball" center={[0, 0, 0]} radius={0.8} />
  </Figure>,
);
