import type { Meta, StoryObj } from "@storybook/react-vite";
import { Lesson, type LessonProps } from "../../src/lessons/index.ts";
import { lessonCode } from "../support/showCode.ts";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-lesson",
  title: "Reference/Lesson",
  component: Lesson,
  tags: ["autodocs"],
  parameters: referencePage(
    "Import it from `tangency/lessons`. The story with the id `sphere-sphere--touching` is the `name` `sphere-sphere` and the `preset` `touching`. An unknown name or preset gets a message that lists the known ones.",
  ),
} satisfies Meta;

const transform = (_: string, { args }: { args: LessonProps }): string => lessonCode(args.name, args.preset);

export const Example: StoryObj<LessonProps> = {
  args: { name: "sphere-sphere", preset: "touching" },
  render: (args) => <Lesson {...args} />,
  parameters: { verdict: "Touching", docs: { source: { language: "tsx", transform } } },
};
