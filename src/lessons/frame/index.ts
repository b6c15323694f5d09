// All that a chapter takes from the frame. The rest it takes from the public entry points.
export { changed } from "./changed.ts";
export { Dials } from "./Dials.tsx";
export type {
  Chapter,
  Dial,
  LessonDefinition,
  LessonState,
  LessonStateProps,
  Preset,
  ShapeSpec,
  Values,
  Verdict,
} from "./types.ts";
export { flatten } from "./values.ts";
export { VerdictLine } from "./VerdictLine.tsx";
