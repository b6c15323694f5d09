import type { LessonState } from "./types.ts";
import { valuesOf } from "./values.ts";

/** Whether the reader has altered a value whose name starts with one of these, such as `box_halfSize`. */
export function changed(scene: LessonState, ...prefixes: string[]): boolean {
  return Object.entries(valuesOf(scene.preset)).some(
    ([name, value]) => prefixes.some((prefix) => name.startsWith(prefix)) && scene.values[name] !== value,
  );
}
