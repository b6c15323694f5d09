import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, OBB, Sphere } from "../../src/index.ts";
import { exampleStory } from "./exampleStory.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-figure",
  title: "Reference/Figure",
  component: Figure,
  argTypes: {
    children: { control: false },
    camera: { control: "object" },
    panel: { control: "text" },
    readout: { control: "boolean" },
    steps: { control: "boolean" },
    plane: { control: "inline-radio", options: [undefined, "xy", "xz", "yz"] },
    height: { control: { type: "range", min: 120, max: 640, step: 10 } },
  },
  tags: ["autodocs"],
  parameters: referencePage(
    "Import `tangency/style.css` once. All the figures on a page draw through one WebGL context, and only when something changes. Helpers that need a renderer of their own, such as drei's `ContactShadows`, work only in your own `<Canvas>`.",
  ),
} satisfies Meta;

export const Example: StoryObj = exampleStory(
  Figure,
  "Separate",
  <Figure description="A sphere near a tilted box" height={360} reveal readout marks grid>
    <OBB
      id="box"
      label="Box"
      center={[0, 0, 0]}
      halfSize={[1, 0.5, 0.5]}
      rotation={[0, 0.6, 0.3]}
      draggable
    />
    <Sphere id="ball" label="Ball" center={[2.4, 0, 0]} radius={0.8} draggable />
  </Figure>,
);
