import type { Meta, StoryObj } from "@storybook/react-vite";
import { Arrow, Figure, Triangle } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-arrow",
  title: "Reference/Annotations/Arrow",
  component: Arrow,
  tags: ["autodocs"],
  parameters: referencePage(
    "Like the other annotations it follows its parents' transforms, and works in your own `<Canvas>`.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Arrow,
  "",
  <Figure description="A triangle with an annotation" height={320} readout={false}>
    <Triangle a={[-1.5, 0, 1]} b={[1.5, 0, 1]} c={[0, 0, -1.5]} passive />
    <Arrow start={[0, 0, 0]} end={[0, 1.4, 0]} label="normal" />
  </Figure>,
);
