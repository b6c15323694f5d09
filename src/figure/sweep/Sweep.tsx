import { useCallback, useContext, useMemo, type ReactNode } from "react";
import { Painting } from "../../drawing/Painting.tsx";
import { Problem } from "../../drawing/Problem.tsx";
import { blame } from "../../drawing/problems.ts";
import { useStage } from "../../drawing/Stage.ts";
import type { TimedMark } from "../../explain/sweep/explainSweep.ts";
import { readPosition, refuse } from "../../geometry/fields.ts";
import { reject, type Vec3, type Vec3Input } from "../../geometry/vector.ts";
import { MessagesContext } from "../../messages/useMessages.tsx";
import { useRegistry } from "../../scene/IntersectionProvider.tsx";
import type { Registry } from "../../scene/Registry.ts";
import { useQuery } from "../../scene/useQuery.ts";
import { useCell, useContribution } from "../../state/cell.ts";
import { useStable } from "../../state/sameData.ts";
import { problemWith } from "../explanation/Explanation.tsx";
import type { ExplanationProps } from "../explanation/props.ts";
import { useFigure } from "../figureState.ts";
import { onDemand } from "../onDemand.tsx";
import { canSlide, findingOf, motionOf } from "./motion.ts";
import { paintSweep } from "./paintSweep.ts";

export interface SweepProps extends Pick<ExplanationProps, "step" | "onStepChange"> {
  /** The ids of the shape that moves, which is bounded and convex, and of the one that stays. */
  between: readonly [string, string];
  /** How far the first slides, in world space. */
  move: Vec3Input;
  /** From 0 to 1. It is also drawn where it would be then, whatever is in its way. */
  time?: number;
  /** Shows conservative advancement, step by step. */
  steps?: boolean;
}

export const loadSweepPanel = async (): Promise<typeof import("./SweepPanel.tsx").SweepPanel> =>
  (await import("./SweepPanel.tsx")).SweepPanel;
const SweepPanel = /* @__PURE__ */ onDemand(loadSweepPanel);

/** Slides one shape of its `<Figure>` at another: the path, the first touch and the verdict. */
export function Sweep(props: SweepProps): ReactNode {
  useFigure("Sweep");
  const { flat } = useRegistry("<Sweep>");
  const problem = problemWith(props, "Sweep");
  if (problem) return <Problem message={problem} />;
  let move: Vec3;
  try {
    const { time = 0 } = props;
    move = readPosition("sweep", "move", props.move);
    if (typeof time !== "number" || !(time >= 0 && time <= 1))
      refuse("sweep", "time", "must be from 0 to 1", time);
  } catch (error) {
    return <Problem message={blame("<Sweep>", error)} />;
  }
  return <CheckedSweep {...props} move={flat ? reject(move, flat) : move} />;
}

function CheckedSweep({ time, steps, step, onStepChange, ...props }: SweepProps & { move: Vec3 }): ReactNode {
  const { findings, panels, stepMarks } = useFigure("Sweep");
  const { reveals } = useStage();
  const registry = useRegistry("<Sweep>");
  const messages = useContext(MessagesContext);
  const between = useStable(props.between);
  const move = useStable<Vec3>(props.move);

  const find = useCallback(
    (now: Registry) => {
      const motion = motionOf(now, between, move);
      return typeof motion === "string" ? null : findingOf(motion);
    },
    [between, move],
  );
  useContribution(findings, find);

  const slides = useQuery("<Sweep>", (now) => canSlide(now.shape(between[0])));
  const panel = useMemo(
    () => (
      <MessagesContext value={messages}>
        <SweepPanel between={between} move={move} step={step} onStepChange={onStepChange} />
      </MessagesContext>
    ),
    [between, move, step, onStepChange, messages],
  );
  useContribution(panels, steps && slides ? panel : null);

  const marks: readonly TimedMark[] = [...useCell(stepMarks).values()]
    .filter((pair) => pair.between[0] === between[0] && pair.between[1] === between[1])
    .flatMap((pair) => pair.marks);
  const stepTime = marks.find((mark) => mark.time !== undefined)?.time;
  return <Painting of={{ registry, between, move, time, stepTime, reveals }} paint={paintSweep} />;
}
