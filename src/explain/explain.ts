import type { Shape } from "../geometry/shapes.ts";
import type { ExplanationResult } from "./types.ts";
import { workThrough, type ExplainOptions } from "./workThrough.ts";

/** Whether two shapes meet, worked out step by step by the method that a textbook would use. */
export function explain(a: Shape, b: Shape, options?: ExplainOptions): ExplanationResult {
  // The caller's own copy: it shares nothing with the shapes or with later calls, and holds no −0.
  return JSON.parse(JSON.stringify(workThrough(a, b, options))) as ExplanationResult;
}
