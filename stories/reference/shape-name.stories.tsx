import type { Meta, StoryObj } from "@storybook/react-vite";
import { Figure, IntersectionProvider, ShapeName, Sphere, type ShapeNameProps } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";
import { translated } from "../support/translated.tsx";

export default {
  id: "reference-shape-name",
  title: "Reference/Prose and controls/ShapeName",
  component: ShapeName,
  argTypes: { id: { control: "inline-radio", options: ["sun", "moon"] }, children: { control: "text" } },
  tags: ["autodocs"],
  parameters: referencePage(
    "The figure must be `shared`, under the same provider as the prose. Point at the name, and then at its shape.",
  ),
} satisfies Meta;

export const Example: StoryObj<ShapeNameProps> = {
  args: { id: "moon" },
  render: (args, context) =>
    translated(
      context,
      <IntersectionProvider>
        <p>
          Here is the <ShapeName {...args} />.
        </p>
        <Figure description="Two circles" plane="xy" height={260} shared>
          <Sphere id="sun" label="Sun" radius={1} />
          <Sphere id="moon" label="Moon" center={[3, 0, 0]} radius={0.5} draggable />
        </Figure>
      </IntersectionProvider>,
    ),
  parameters: { verdict: "Separate" },
};
