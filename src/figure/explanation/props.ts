import type { CodeLanguage } from "../../explain/listings/languages.ts";
import type { ExplanationResult } from "../../explain/types.ts";
import type { ExplainOptions } from "../../explain/workThrough.ts";
import type { Shape } from "../../geometry/shapes.ts";

// Declared as a method, so that a function of two particular kinds is accepted.
export type Method = { run(a: Shape, b: Shape, options: ExplainOptions): ExplanationResult }["run"];

export interface ExplanationProps {
  /** The ids of the two shapes. */
  between: readonly [string, string];
  /** The step it opens on, counted from 1. By default, the one that decides the verdict. */
  step?: number | "first" | "last";
  /** Works the two shapes through, in world space and in the order of `between`. By default, `explain`. */
  method?: Method;
  /** The language that its code is in until the reader chooses one. By default, JavaScript. */
  codeLanguage?: CodeLanguage;
  /** Gets the step's number, from 1, when the reader changes it. */
  onStepChange?: (step: number) => void;
}
