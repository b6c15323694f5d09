import type { Meta, StoryObj } from "@storybook/react-vite";
import { LiveFigure, type LiveFigureProps } from "../../src/live/index.ts";
import { inLocale } from "../support/translated.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-live-figure",
  title: "Reference/LiveFigure",
  component: LiveFigure,
  tags: ["autodocs"],
  parameters: referencePage(
    "Import it from `tangency/live`. Type `<` for a list of the tags, and a letter inside a tag for its props. What stands around the `<Figure>`, such as imports and a function, is kept and passed over.",
  ),
} satisfies Meta;

const DESCRIPTION = "A sphere near a tilted box";

export const Example: StoryObj<LiveFigureProps> = {
  args: {
    code: `<Figure description="${DESCRIPTION}">
  <OBB
    label="A"
    halfSize={[1, 0.5, 0.5]}
    rotation={[0, Math.PI / 6, 0.3]}
    draggable
  />
  {/* Drag it, and watch its numbers. */}
  <Sphere
    label="B"
    center={[2.4, 0, 0]}
    radius={0.8}
    draggable
  />
</Figure>`,
  },
  render: ({ code }, { globals }) => (
    <LiveFigure code={code.replace(DESCRIPTION, inLocale(globals.locale, DESCRIPTION))} />
  ),
  parameters: { verdict: "Separate" },
};
