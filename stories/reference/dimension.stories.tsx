import type { Meta, StoryObj } from "@storybook/react-vite";
import { Dimension, Figure, Triangle } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-dimension",
  title: "Reference/Annotations/Dimension",
  component: Dimension,
  tags: ["autodocs"],
  parameters: referencePage(
    "It shows its length unless it has a `label` or `tex`. `offset` is in pixels, so it looks the same at any zoom.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Dimension,
  "",
  <Figure description="The long side of a triangle, measured" plane="xy" height={320} readout={false}>
    <Triangle a={[0, 0, 0]} b={[4, 0, 0]} c={[4, 3, 0]} passive />
    <Dimension start={[0, 0, 0]} end={[4, 3, 0]} offset={20} />
  </Figure>,
);
