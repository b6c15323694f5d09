import type { Meta, StoryObj } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import { Figure, Slider, Sphere, type SliderProps } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";
import { translated } from "../support/translated.tsx";

export default {
  id: "reference-slider",
  title: "Reference/Prose and controls/Slider",
  component: Slider,
  argTypes: { label: { control: "text" } },
  tags: ["autodocs"],
  parameters: referencePage(
    "The slider of our own lessons. It fits a figure's `panel`, or anywhere else on the page.",
  ),
} satisfies Meta;

export const Example: StoryObj<SliderProps> = {
  args: { label: "Radius", value: 1, min: 0.2, max: 3, step: 0.1 },
  render: function Render(args, context) {
    const [, update] = useArgs();
    return translated(
      context,
      <Figure
        description="Two circles"
        plane="xy"
        height={260}
        panel={<Slider {...args} onChange={(value) => update({ value })} />}
      >
        <Sphere id="sun" label="Sun" radius={args.value} />
        <Sphere id="moon" label="Moon" center={[3, 0, 0]} radius={0.5} draggable />
      </Figure>,
    );
  },
  parameters: { verdict: "Separate" },
};
