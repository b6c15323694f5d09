import type { Meta, StoryObj } from "@storybook/react-vite";
import { Axes, Figure, Point } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-axes",
  title: "Reference/Annotations/Axes",
  component: Axes,
  tags: ["autodocs"],
  parameters: referencePage(
    "A flat figure gets two axes, whose numbers follow the zoom. Inside a `<group>` they show that group's own frame.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Axes,
  "",
  <Figure description="A point among numbered axes" plane="xy" height={320} readout={false}>
    <Point id="p" label="p" position={[2, 1, 0]} draggable />
    <Axes length={3} />
  </Figure>,
);
