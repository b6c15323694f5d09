import type { Meta, StoryObj } from "@storybook/react-vite";
import { ko } from "../../src/locales/ko/index.ts";
import { Figure, Messages, Sphere } from "../../src/index.ts";
import { referencePage } from "./referencePage.tsx";
import { translated } from "../support/translated.tsx";

const SETS = { ko, partial: { lang: "en", figure: { reset: "Start again" } } };

export default {
  id: "reference-messages",
  title: "Reference/Prose and controls/Messages",
  component: Messages,
  argTypes: {
    value: { control: "inline-radio", options: Object.keys(SETS) },
    children: { control: false },
  },
  tags: ["autodocs"],
  parameters: referencePage(
    "It sets the text of everything below it. Korean comes from `tangency/locales/ko`, and is model-translated. A partial set falls back to English.",
  ),
} satisfies Meta;

export const Example: StoryObj<{ value: keyof typeof SETS }> = {
  args: { value: "ko" },
  render: ({ value }, context) =>
    translated(
      context,
      <Messages value={SETS[value]}>
        <Figure description="Two circles" plane="xy" height={260}>
          <Sphere id="sun" label="Sun" radius={1} />
          <Sphere id="moon" label="Moon" center={[3, 0, 0]} radius={0.5} draggable />
        </Figure>
      </Messages>,
    ),
  parameters: { verdict: /[가-힣]/ },
};
