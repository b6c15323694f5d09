import type { StoryObj } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { LessonFigure } from "../../src/lessons/frame/LessonFigure.tsx";
import type { LessonDefinition, Values } from "../../src/lessons/frame/types.ts";
import { valuesOf } from "../../src/lessons/frame/values.ts";
import { caseCode } from "./showCode.ts";
import { slidersFor } from "./sliders.ts";

export type LessonStory = StoryObj<Values>;

/** Makes the stories of one lesson: each shows a preset, with a slider for every number in it. */
export function casesOf(name: string, lesson: LessonDefinition): (presetName: string) => LessonStory {
  const entry = CATALOGUE[name];
  if (!entry) throw new Error(`No chapter lists a lesson "${name}".`);
  return (presetName) => {
    const preset = lesson.presets[presetName];
    if (!preset) throw new Error(`The lesson "${name}" has no preset "${presetName}".`);
    const transform = (_: string, { args }: { args: Values }): string =>
      caseCode(name, lesson, presetName, args);
    return {
      args: valuesOf(preset),
      argTypes: slidersFor(preset),
      parameters: { docs: { source: { language: "tsx", type: "dynamic", transform } } },
      render: function Render() {
        const [args, updateArgs] = useArgs<Values>();
        return <LessonFigure {...{ name, entry, lesson, preset }} values={args} onSettle={updateArgs} />;
      },
    };
  };
}
