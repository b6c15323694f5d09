import { presetCamera } from "../../src/lessons/presetCamera.ts";
import type { Preset, Values } from "../../src/lessons/types.ts";
import { specAt } from "../../src/lessons/values.ts";
import { figureFile, jsxAttributes, jsxFile, type Tag } from "../../src/practice/playground/format/jsx.ts";
import { TAGS } from "../../src/shapes/names.ts";

/** A whole file that draws a preset, with the present values, from public components. */
export function figureCode(
  preset: Preset,
  values: Values,
  { steps, grid }: { steps: boolean; grid?: boolean },
): string {
  const children = Object.entries(preset.shapes).map(([id, spec]): Tag => {
    const { kind, draggable = true, ...props } = specAt(id, spec, values);
    return [TAGS[kind], { id, ...props, draggable: draggable || undefined }];
  });
  if (steps)
    children.push(["Explanation", { between: Object.keys(preset.shapes).slice(0, 2), step: preset.step }]);
  return figureFile({ description: preset.description, camera: presetCamera(preset), grid }, children);
}

/** For a lesson that draws more than shapes: it is embedded whole. */
export const lessonCode = (name: string, preset?: string): string =>
  jsxFile(["Lesson"], "tangency/lessons", [`<Lesson ${jsxAttributes({ name, preset }).join(" ")} />`]);
