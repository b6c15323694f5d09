import type { StoryObj } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import { CATALOGUE } from "../../src/lessons/catalogue.ts";
import { LessonFigure } from "../../src/lessons/frame/LessonFigure.tsx";
import type { LessonDefinition, Values } from "../../src/lessons/frame/types.ts";
import { valuesOf } from "../../src/lessons/frame/values.ts";
import { onPage } from "./sharing.tsx";
import { figureCode, lessonCode } from "./showCode.ts";
import { slidersFor } from "./sliders.ts";

export type LessonStory = StoryObj<Values>;

/** What a lesson can have and still be written out as a plain `<Figure>`. */
const PLAIN_PARTS = new Set(["presets", "challenge", "grid", "marks"]);

/** Makes the stories of one lesson: each shows a preset, with a slider for every number in it. */
export function casesOf(name: string, lesson: LessonDefinition): (presetName: string) => LessonStory {
  const entry = CATALOGUE[name];
  if (!entry) throw new Error(`No chapter lists a lesson "${name}".`);
  return (presetName) => {
    const preset = lesson.presets[presetName];
    if (!preset) throw new Error(`The lesson "${name}" has no preset "${presetName}".`);
    const plain = presetName !== "challenge" && Object.keys(lesson).every((part) => PLAIN_PARTS.has(part));
    const transform = (_: string, { args }: { args: Values }): string =>
      plain
        ? figureCode(preset, args, { steps: entry.steps, grid: lesson.grid, marks: lesson.marks })
        : lessonCode(name, presetName, changesTo(valuesOf(preset), args));
    return {
      args: valuesOf(preset),
      argTypes: slidersFor(preset),
      parameters: { docs: { source: { language: "tsx", type: "dynamic", transform } } },
      render: function Render() {
        const [args, updateArgs] = useArgs<Values>();
        return onPage(Render, (shared) => (
          <LessonFigure {...{ name, entry, lesson, preset, shared }} values={args} onSettle={updateArgs} />
        ));
      },
    };
  };
}

function changesTo(own: Values, args: Values): Values | undefined {
  const changes = Object.entries(args).filter(([name, value]) => name in own && value !== own[name]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}
