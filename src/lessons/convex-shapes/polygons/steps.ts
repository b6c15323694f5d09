import type { ExplainOptions, ExplanationResult } from "../../../explain/index.ts";
import { workThrough } from "../../../explain/workThrough.ts";
import type { Hull } from "../../../geometry/index.ts";
import { inEnglish } from "../../frame/index.ts";
import { placed } from "../../kit/corners.ts";
import { outlinesMeet } from "./outlines.ts";

/** The separating axis test on the outlines as they are drawn, dents and all. */
export function byEdgeNormals(
  a: Hull,
  b: Hull,
  options: ExplainOptions = { plane: "xy" },
  say = inEnglish,
): ExplanationResult {
  const outlines = [placed(a), placed(b)] as const;
  const result = workThrough(a, b, options, outlines);
  if (!result.intersects || outlinesMeet(...outlines)) return result;
  const sentence = say`No axis shows a gap, so the test says that they meet. That is false: a shadow cannot show a dent.`;
  return {
    ...result,
    steps: result.steps.with(-1, { ...result.steps.at(-1)!, sentence, language: say.language }),
  };
}
