import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Marks, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-marks",
  title: "Reference/Annotations/Marks",
  component: Marks,
  argTypes: { marks: { control: "object" } },
  tags: ["autodocs"],
  parameters: referencePage(
    "Marks are the data that an explanation's steps hold: points, labels, segments, arrows, lines, polygons, circles and planes. A `tone` picks a colour of the theme.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Marks,
  "",
  <Figure description="A sphere with its radius and a tangent" height={320} readout={false}>
    <Sphere center={[0, 0, 0]} radius={1} />
    <Marks
      marks={[
        { kind: "arrow", tone: "a", start: [0, 0, 0], end: [1, 0, 0], tex: "r" },
        { kind: "line", tone: "muted", through: [1, 0, 0], direction: [0, 1, 0], stroke: "dashed" },
        { kind: "point", tone: "hit", at: [1, 0, 0], label: "touch" },
      ]}
    />
  </Figure>,
);
