import type { Meta, StoryObj } from "@storybook/react-vite";
import { Explanation, Figure, OBB, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-explanation",
  title: "Reference/Explanation",
  component: Explanation,
  // The props reader finds only components that return JSX, and this one returns null.
  argTypes: {
    between: {
      description: "The ids of the two shapes.",
      type: { name: "other", value: "[string, string]", required: true },
      control: "object",
      table: { type: { summary: "[string, string]" } },
    },
    step: {
      description: "The step it opens on, counted from 1. By default, the one that decides the verdict.",
      control: "select",
      options: [undefined, "first", 2, 3, "last"],
      table: { type: { summary: 'number | "first" | "last"' } },
    },
    method: {
      description: "Your own steps for the two shapes, in the form that `explain` returns.",
      control: false,
      table: { type: { summary: "(a, b) => ExplanationResult" } },
    },
    onStepChange: {
      description: "Gets the step's number, from 1, when the reader changes it.",
      control: false,
      table: { type: { summary: "(step: number) => void" } },
    },
  },
  tags: ["autodocs"],
  parameters: referencePage(
    "It steps through the textbook test for two shapes, with marks, a sentence, a formula and the code. It goes inside a `<Figure>`: its marks appear in the scene, and its controls beside it. The typesetter and the highlighter load only when one is shown.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Explanation,
  "Separate",
  <Figure description="A sphere near a tilted box">
    <OBB
      id="box"
      label="Box"
      center={[0, 0, 0]}
      halfSize={[1, 0.5, 0.5]}
      rotation={[0, 0.6, 0.3]}
      draggable
    />
    <Sphere id="ball" label="Ball" center={[2.4, 0, 0]} radius={0.8} draggable />
    <Explanation between={["box", "ball"]} />
  </Figure>,
);
