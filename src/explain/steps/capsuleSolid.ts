import type { Capsule } from "../../geometry/shapes.ts";
import { distance } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext, type Wording } from "../context.ts";
import { point, segment, thick } from "../draw.ts";
import type { EndsAndEdgesSteps } from "../routines/endsAndEdges.ts";
import type { PointPair } from "../routines/lines.ts";
import { coreMarks } from "./twoLines.ts";
import { leastDistanceStep } from "./withinRadius.ts";

export type CapsuleSolidSteps = EndsAndEdgesSteps & {
  core(hits: boolean): Draft;
  compare(pair: PointPair): Draft;
};

export function capsuleSolidSteps(context: StepContext, capsule: Capsule): CapsuleSolidSteps {
  const { tex } = context;
  const words = context.words.closestFeature;
  const { start, end, radius } = capsule;
  const candidate = (said: Wording, pair: PointPair): Draft => ({
    words: said,
    formula: [tex`\lVert \A{${pair[0]}} - \B{${pair[1]}} \rVert = ${distance(...pair)}`],
    marks: [
      ...coreMarks(capsule, "a"),
      point(pair[0], "a"),
      point(pair[1], "b"),
      segment(...pair, "ink", context.text(distance(...pair))),
    ],
  });
  return {
    core: (hits) => ({
      words: wording(words.core, hits ? "hit" : "miss"),
      formula: [tex`\A{${start}} \to \A{${end}}`, hits ? context.verdict(tex`d = 0 \le ${radius}`) : "d > 0"],
      marks: [thick(start, end, hits ? "hit" : "a")],
    }),
    ends: (pair) => candidate(wording(words.ends, "sentence"), pair),
    edges: (pair) => candidate(wording(words.edges, "sentence"), pair),
    compare(pair) {
      const step = leastDistanceStep(context, pair);
      return { ...step, marks: [...coreMarks(capsule, "a"), ...step.marks] };
    },
  };
}
