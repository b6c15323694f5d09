import type { StoryObj } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import { CATALOGUE } from "../../src/lessons/catalogue.ts";
import { LessonFigure } from "../../src/lessons/LessonFigure.tsx";
import type { CatalogueEntry, LessonDefinition, Values } from "../../src/lessons/types.ts";
import { valuesOf } from "../../src/lessons/values.ts";
import { figureCode, lessonCode } from "./showCode.ts";
import { slidersFor } from "./sliders.ts";

export type LessonStory = StoryObj<Values>;

/** Makes the stories of one lesson: each shows a preset, with a slider for every number in it. */
export function casesOf(
  name: string,
  lesson: LessonDefinition,
  entry: CatalogueEntry = CATALOGUE[name]!,
): (presetName: string) => LessonStory {
  return (presetName) => {
    const preset = lesson.presets[presetName];
    if (!preset) throw new Error(`The lesson "${name}" has no preset "${presetName}".`);
    const hasOwnParts =
      Boolean(lesson.Drawing ?? lesson.Notes) || "verdict" in lesson || "constrain" in lesson;
    const transform = (_: string, { args }: { args: Values }): string =>
      hasOwnParts
        ? lessonCode(name, presetName)
        : figureCode(preset, args, { steps: entry.steps, grid: lesson.grid });
    return {
      args: valuesOf(preset),
      argTypes: slidersFor(preset),
      parameters: { docs: { source: { language: "tsx", type: "dynamic", transform } } },
      render: function Render() {
        const [args, updateArgs] = useArgs<Values>();
        return (
          <LessonFigure entry={entry} lesson={lesson} preset={preset} values={args} onSettle={updateArgs} />
        );
      },
    };
  };
}
