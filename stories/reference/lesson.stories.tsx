import type { Args, Meta, StoryObj } from "@storybook/react-vite";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import type { CatalogueEntry } from "../../src/lessons/frame/types.ts";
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

const loadPresets = async ([name, entry]: [string, CatalogueEntry]): Promise<[string, string[]]> => [
  name,
  Object.keys((await entry.load()).lesson.presets),
];

/** Each lesson's presets. */
const PRESETS = Object.fromEntries(await Promise.all(Object.entries(CATALOGUE).map(loadPresets)));

// Storybook cannot change one control's choices with another, so each lesson has a list of its own, shown in turn.
const presetKey = (name: string): string => `preset_${name.replaceAll("-", "_")}`;

const presetLists = Object.entries(PRESETS).map(([name, options]) => [
  presetKey(name),
  {
    name: "preset",
    description: "Its case. By default, the first.",
    control: "select",
    options,
    if: { arg: "name", eq: name },
  },
]);

function propsOf(args: Args): LessonProps {
  const { name, preset, values } = args as LessonProps;
  // A link may give `preset` itself. It holds until the list is used, or the lesson has no such case.
  const linked = preset && PRESETS[name]?.includes(preset) ? preset : undefined;
  return { name, values, preset: (args[presetKey(name)] as string | undefined) ?? linked };
}

function transform(_: string, { args }: { args: Args }): string {
  const { name, preset, values } = propsOf(args);
  return lessonCode(name, preset, values);
}

export const Example: StoryObj = {
  args: { name: "sphere-sphere", preset: "touching" },
  argTypes: {
    name: { control: "select", options: Object.keys(PRESETS) },
    preset: { type: "string", table: { disable: true } },
    ...Object.fromEntries(presetLists),
  },
  render: (args) => <Lesson {...propsOf(args)} />,
  parameters: { verdict: "Touching", docs: { source: { language: "tsx", transform } } },
};
