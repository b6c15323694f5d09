import type { Meta, StoryObj } from "@storybook/react-vite";
import type { Sphere as Ball } from "../../src/geometry/index.ts";
import { distance } from "../../src/vector.ts";
import { Challenge, Figure, Sphere } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";
import { inLocale, translated } from "../support/translated.tsx";

export default {
  id: "reference-challenge",
  title: "Reference/Prose and controls/Challenge",
  component: Challenge,
  argTypes: { task: { control: "text" }, children: { control: "text" } },
  tags: ["autodocs"],
  parameters: referencePage(
    "`check` gets the figure's shapes in world space, by id, and returns what is still missing, or `null`.",
  ),
} satisfies Meta;

const inside =
  (locale: unknown) =>
  ({ sun, moon }: Record<"sun" | "moon", Ball>): string | null =>
    distance(sun.center, moon.center) + moon.radius <= sun.radius
      ? null
      : inLocale(locale, "Some of the Moon is still outside.");

export const Example: StoryObj<{ task: string; children: string }> = {
  args: {
    task: "Put the Moon wholly inside the Sun.",
    children: "Their surfaces do not meet, yet the solids do.",
  },
  render: (args, context) =>
    translated(
      context,
      <Figure
        description="Two circles"
        plane="xy"
        height={260}
        panel={<Challenge {...args} check={inside(context.globals.locale)} />}
      >
        <Sphere id="sun" label="Sun" radius={1} />
        <Sphere id="moon" label="Moon" center={[3, 0, 0]} radius={0.5} draggable />
      </Figure>,
    ),
  parameters: { verdict: "Separate" },
};
