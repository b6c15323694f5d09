import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { presetCamera } from "../../src/lessons/frame/presetCamera.ts";
import type { LessonDefinition, Preset, Values } from "../../src/lessons/frame/types.ts";
import { specAt, valuesOf } from "../../src/lessons/frame/values.ts";
import { figureFile, jsxAttributes, jsxFile, type Part } from "../../src/live/write.ts";
import { TAGS } from "../../src/shapes/names.ts";

/** A whole file that draws a preset, with the present values, from public components. */
export function figureCode(
  preset: Preset,
  values: Values,
  { steps, ...options }: { steps: boolean; grid?: boolean; marks?: boolean },
): string {
  const children = Object.entries(preset.shapes).map(([id, spec]): Part => {
    const { kind, draggable = true, ...props } = specAt(id, spec, values);
    return [TAGS[kind], { id, ...props, draggable: draggable || undefined }];
  });
  if (steps)
    children.push(["Explanation", { between: Object.keys(preset.shapes).slice(0, 2), step: preset.step }]);
  const { description, plane } = preset;
  return figureFile({ description, camera: presetCamera(preset, values), plane, ...options }, children);
}

/** For a lesson that draws more than shapes: it is embedded whole. */
export function lessonCode(name: string, preset?: string, values?: Values): string {
  const attributes = jsxAttributes({ name, preset, values });
  const lines = values
    ? ["<Lesson", ...attributes.map((line) => `  ${line}`), "/>"]
    : [`<Lesson ${attributes.join(" ")} />`];
  return jsxFile(["Lesson"], "tangency/lessons", lines);
}

/** What a lesson can have and still be written out as a plain `<Figure>`. */
const PLAIN_PARTS = new Set(["presets", "challenge", "translations", "grid", "marks"]);

/** The code of a lesson's case, with the reader's values. */
export function caseCode(
  name: string,
  lesson: LessonDefinition,
  presetName: string,
  args: Values = {},
): string {
  const preset = lesson.presets[presetName]!;
  const own = valuesOf(preset);
  if (presetName !== "challenge" && Object.keys(lesson).every((part) => PLAIN_PARTS.has(part)))
    return figureCode(
      preset,
      { ...own, ...args },
      { steps: CATALOGUE[name]!.steps, grid: lesson.grid, marks: lesson.marks },
    );
  const changes = Object.entries(args).filter(([key, value]) => key in own && value !== own[key]);
  return lessonCode(name, presetName, changes.length > 0 ? Object.fromEntries(changes) : undefined);
}
