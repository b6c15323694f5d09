import type { Draft, StepContext } from "../pen.ts";
import { gapOf, type PointPair } from "../routines/nearest.ts";
import { pointAt, type Line } from "../routines/views.ts";
import { capsuleSolid as words } from "../words/rays.ts";
import type { Wording } from "../words/shared.ts";
import { point, segment, thick } from "./draw.ts";
import { core } from "./twoLines.ts";
import { withinReachStep } from "./withinRadius.ts";

export type CapsuleSolidSteps = {
  core(hits: boolean): Draft;
  ends(pair: PointPair): Draft;
  edges(pair: PointPair): Draft;
  compare(pair: PointPair): Draft;
};

export function capsuleSolidSteps(pen: StepContext, line: Line): CapsuleSolidSteps {
  const { tex } = pen;
  const end = pointAt(line, line.length);
  const candidate = (wording: Wording, pair: PointPair): Draft => ({
    words: wording,
    formula: [tex`\lVert \A{${pair[0]}} - \B{${pair[1]}} \rVert = ${gapOf(pair)}`],
    marks: [
      ...core(line, "a"),
      point(pair[0], "a"),
      point(pair[1], "b"),
      segment(...pair, "ink", pen.text(gapOf(pair))),
    ],
  });
  return {
    core: (hits) => ({
      words: hits ? words.hits : words.clear,
      formula: [
        tex`\A{${line.origin}} \to \A{${end}}`,
        hits ? pen.verdict(tex`d = 0 \le ${line.radius}`) : "d > 0",
      ],
      marks: [thick(line.origin, end, hits ? "hit" : "a")],
    }),
    ends: (pair) => candidate(words.ends, pair),
    edges: (pair) => candidate(words.edges, pair),
    compare(pair) {
      const step = withinReachStep(pen, pair, [line.radius, 0]);
      return { ...step, marks: [...core(line, "a"), ...step.marks] };
    },
  };
}
