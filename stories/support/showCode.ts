import { presetCamera } from "../../src/lessons/frame/presetCamera.ts";
import type { Preset, Values } from "../../src/lessons/frame/types.ts";
import { specAt } from "../../src/lessons/frame/values.ts";
import { figureFile, jsxAttributes, jsxFile, type Tag } from "../../src/practice/playground/format/jsx.ts";
import { TAGS } from "../../src/shapes/names.ts";

/** A whole file that draws a preset, with the present values, from public components. */
export function figureCode(
  preset: Preset,
  values: Values,
  { steps, ...options }: { steps: boolean; grid?: boolean; marks?: boolean },
): string {
  const children = Object.entries(preset.shapes).map(([id, spec]): Tag => {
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
