import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Label, Triangle } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-label",
  title: "Reference/Annotations/Label",
  component: Label,
  argTypes: { children: { control: "text" } },
  tags: ["autodocs"],
  parameters: referencePage(
    "Its content is always text, never markup. A label with no free place near its point is hidden.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Label,
  "",
  <Figure description="A triangle with an annotation" height={320} readout={false}>
    <Triangle a={[-1.5, 0, 1]} b={[1.5, 0, 1]} c={[0, 0, -1.5]} passive />
    <Label position={[0, 0, 0]}>the middle</Label>
  </Figure>,
);
