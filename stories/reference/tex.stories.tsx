import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, Sphere, Tex, type TexProps } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";
import { translated } from "../support/translated.tsx";

export default {
  id: "reference-tex",
  title: "Reference/Prose and controls/Tex",
  component: Tex,
  argTypes: { children: { control: "text" } },
  tags: ["autodocs"],
  parameters: referencePage(
    "Its child is TeX. The typesetter loads on first use, and the source shows until then. In a picture, use the `tex` prop of an annotation.",
  ),
} satisfies Meta;

export const Example: StoryObj<TexProps> = {
  args: { children: "d \\le r_1 + r_2", display: false },
  render: (args, context) =>
    translated(
      context,
      <>
        <div>
          Two circles meet when <Tex {...args} />
        </div>
        <Figure description="Two circles" plane="xy" height={260}>
          <Sphere id="sun" label="Sun" radius={1} />
          <Sphere id="moon" label="Moon" center={[3, 0, 0]} radius={0.5} draggable />
        </Figure>
      </>,
    ),
  parameters: { verdict: "Separate" },
};
