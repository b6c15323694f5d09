import { distance } from "../../geometry/vector.ts";
import { wording, type StepContext } from "../context.ts";
import { point, pointer } from "../draw.ts";
import { pure } from "../quantities.ts";
import { lineBetween, type NoLengthSteps } from "../routines/lines.ts";

/** A step for each segment, or capsule's core, whose two ends are one point. */
export function noLengthSteps(context: StepContext): NoLengthSteps {
  const collapsed = context.shapes.flatMap((shape, i) =>
    (shape.kind === "segment" || shape.kind === "capsule") && distance(shape.start, shape.end) === 0
      ? [{ shape, tone: i === 0 ? ("a" as const) : ("b" as const) }]
      : [],
  );
  return {
    noLength() {
      const next = collapsed.shift();
      if (!next) return null;
      const { shape, tone } = next;
      const { direction } = lineBetween(shape.start, shape.end);
      return {
        id: `no length ${tone}`,
        words: wording(context.words.noLength, shape.kind),
        values: { shape: `{${tone.toUpperCase()}}` },
        formula: [
          context.tex`\lVert ${shape.end} - ${shape.start} \rVert = 0`,
          context.tex`u = ${pure(direction)}`,
        ],
        marks: [point(shape.start, tone), pointer(shape.start, direction, context.unit, "muted", "u")],
      };
    },
  };
}
