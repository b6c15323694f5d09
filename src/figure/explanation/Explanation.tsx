"use client";
import { lazy, useMemo } from "react";
import { quote } from "../../geometry/fields.ts";
import { useContribution } from "../../scene/cell.ts";
import { asAlert } from "../Boundary.tsx";
import { useFigure } from "../figureState.ts";

export interface ExplanationProps {
  /** The ids of the two shapes. */
  between: readonly [string, string];
  /** The step it opens on, counted from 1. By default, the one that decides the verdict. */
  step?: number | "first" | "last";
}

// The methods, the typesetter and the highlighter load only where there is an explanation.
const Panel = lazy(async () => ({ default: (await import("./Panel.tsx")).Panel }));

/** Steps through the textbook test for two shapes of its `<Figure>`: marks, sentence, formula and code. */
export function Explanation(props: ExplanationProps): null {
  const { panels } = useFigure("Explanation");
  const problem = problemWith(props);
  const [idA, idB] = problem ? ["", ""] : props.between;
  const { step } = props;
  const panel = useMemo(
    () => (problem ? asAlert(problem) : <Panel idA={idA} idB={idB} opening={step} />),
    [problem, idA, idB, step],
  );
  useContribution(panels, panel);
  return null;
}

function problemWith({ between, step }: ExplanationProps): string | null {
  if (!Array.isArray(between) || between.length !== 2 || between.some((id) => typeof id !== "string"))
    return `<Explanation>: between must be the ids of two shapes, such as ["a", "b"], but is ${quote(between)}.`;
  if (between[0] === between[1])
    return `<Explanation>: between must name two different shapes, but has ${quote(between[0])} twice.`;
  if (step === undefined || step === "first" || step === "last" || (Number.isInteger(step) && step >= 1))
    return null;
  return `<Explanation>: step must be a whole number from 1, "first" or "last", but is ${quote(step)}.`;
}
