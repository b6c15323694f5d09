import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Polygon, Triangle } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-polygon",
  title: "Reference/Annotations/Polygon",
  component: Polygon,
  tags: ["autodocs"],
  parameters: referencePage(
    "It may be concave. To test a flat shape, use `<Triangle>`s that share a `body`.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Polygon,
  "",
  <Figure description="A triangle with an annotation" height={320} readout={false}>
    <Triangle a={[-1.5, 0, 1]} b={[1.5, 0, 1]} c={[0, 0, -1.5]} passive />
    <Polygon
      points={[
        [0, 0, 1],
        [0.75, 0, -0.25],
        [-0.75, 0, -0.25],
      ]}
      label="a quarter of the area"
    />
  </Figure>,
);
