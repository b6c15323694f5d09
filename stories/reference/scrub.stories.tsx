import type { Meta, StoryObj } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import { Figure, Scrub, Sphere, type ScrubProps } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";
import { translated } from "../support/translated.tsx";

export default {
  id: "reference-scrub",
  title: "Reference/Prose and controls/Scrub",
  component: Scrub,
  tags: ["autodocs"],
  parameters: referencePage(
    "Drag the number sideways, or give it the focus and use the arrow keys, Home and End.",
  ),
} satisfies Meta;

export const Example: StoryObj<ScrubProps> = {
  args: { value: 1, min: 0.2, max: 3, step: 0.1, label: "Radius of the Sun" },
  render: function Render(args, context) {
    const [, update] = useArgs();
    return translated(
      context,
      <>
        <p>
          The Sun has a radius of <Scrub {...args} onChange={(value) => update({ value })} />.
        </p>
        <Figure description="Two circles" plane="xy" height={260}>
          <Sphere id="sun" label="Sun" radius={args.value} />
          <Sphere id="moon" label="Moon" center={[3, 0, 0]} radius={0.5} draggable />
        </Figure>
      </>,
    );
  },
  parameters: { verdict: "Separate" },
};
