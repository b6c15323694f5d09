import { boxPoint, type Box } from "../../geometry/box.ts";
import type { Capsule, Triangle } from "../../geometry/shapes.ts";
import { distance } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext, type Wording } from "../context.ts";
import { point, segment, thick } from "../draw.ts";
import type { Pair } from "../routines/lines.ts";
import { coreMarks } from "./twoLines.ts";
import { leastDistanceStep } from "./withinRadius.ts";

export type CapsuleSolidSteps = {
  core(hits: boolean): Draft;
  ends(pair: Pair): Draft;
  edges(pair: Pair): Draft;
  compare(pair: Pair): Draft;
};

export function capsuleSolidSteps(
  context: StepContext,
  capsule: Capsule,
  solid: Triangle | Box,
): CapsuleSolidSteps {
  const { tex } = context;
  const words = context.words.closestFeature;
  const { start, end, radius } = capsule;
  // The method works in a box's own frame.
  const inWorld = ({ p, q }: Pair): Pair =>
    solid.kind === "triangle" ? { p, q } : { p: boxPoint(solid, ...p), q: boxPoint(solid, ...q) };
  const candidate = (said: Wording, { p, q }: Pair): Draft => ({
    words: said,
    formula: [tex`\lVert \A{${p}} - \B{${q}} \rVert = ${distance(p, q)}`],
    marks: [
      ...coreMarks(capsule, "a"),
      point(p, "a"),
      point(q, "b"),
      segment(p, q, "ink", context.text(distance(p, q))),
    ],
  });
  return {
    core: (hits) => ({
      words: wording(words.core, hits ? "hit" : "miss"),
      formula: [
        tex`\A{${start}} \to \A{${end}}`,
        ...(hits ? [context.verdict(tex`d = 0 \le ${radius}`)] : []),
      ],
      marks: [thick(start, end, hits ? "hit" : "a")],
    }),
    ends: (pair) => candidate(wording(words.ends, "sentence"), inWorld(pair)),
    edges: (pair) => candidate(wording(words.edges, "sentence"), inWorld(pair)),
    compare(pair) {
      const step = leastDistanceStep(context, inWorld(pair));
      return { ...step, marks: [...coreMarks(capsule, "a"), ...step.marks] };
    },
  };
}
