// All that a chapter takes from the frame. The rest it takes from the public entry points.
export { changed } from "./changed.ts";
export { Dials } from "./Dials.tsx";
export type {
  Dial,
  LessonDefinition,
  LessonState,
  LessonStateProps,
  Preset,
  ProviderProps,
  ShapeSpec,
  Values,
  Verdict,
} from "./types.ts";
export { flatten } from "./values.ts";
export { VerdictLine } from "./VerdictLine.tsx";
export { inEnglish, useSay, type Say } from "./say.ts";
export { Switch } from "./Switch.tsx";
export { Cell, useCell } from "../../state/cell.ts";
export { roundAll } from "../../interaction/spelling.ts";
