import type { Meta, StoryObj } from "@storybook/react-vite";
import { Angle, Figure, Triangle } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-angle",
  title: "Reference/Annotations/Angle",
  component: Angle,
  tags: ["autodocs"],
  parameters: referencePage(
    "It shows its size unless it has a `label` or `tex`. Move `to` straight above `vertex` to see the square of a right angle.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Angle,
  "",
  <Figure description="An angle of a triangle" plane="xy" height={320} readout={false}>
    <Triangle a={[0, 0, 0]} b={[4, 0, 0]} c={[4, 3, 0]} passive />
    <Angle vertex={[0, 0, 0]} from={[4, 0, 0]} to={[4, 3, 0]} />
  </Figure>,
);
