import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, OBB, Sphere, Sweep } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-sweep",
  title: "Reference/Sweep",
  component: Sweep,
  tags: ["autodocs"],
  parameters: referencePage(
    "It goes inside a `<Figure>`. The pale copy is the shape at its first touch, and the dashed line is the rest of the move. Give it a `time` from a `<Slider>` to scrub along the path.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Sweep,
  "Hit",
  <Figure description="A ball that slides at a tilted box">
    <Sphere id="ball" label="ball" center={[-3, 0.9, 0]} radius={0.6} draggable />
    <OBB
      id="box"
      label="box"
      center={[1, 0, 0]}
      halfSize={[0.8, 0.6, 0.6]}
      rotation={[0, 0.6, 0.3]}
      draggable
    />
    <Sweep between={["ball", "box"]} move={[5, 0, 0]} time={0} steps />
  </Figure>,
);
