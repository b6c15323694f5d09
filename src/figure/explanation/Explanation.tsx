import { useContext, useMemo, type ComponentType, type ReactNode } from "react";
import { CODE_LANGUAGE_RULE, isCodeLanguage } from "../../explain/listings/languages.ts";
import { quote } from "../../geometry/fields.ts";
import { MessagesContext } from "../../messages/useMessages.tsx";
import { useContribution } from "../../state/cell.ts";
import { asAlert } from "../Boundary.tsx";
import { useFigure } from "../figureState.ts";
import { onDemand } from "../onDemand.tsx";
import type { ExplanationProps } from "./props.ts";

export type { ExplanationProps };

// The typesetter and the highlighter load only where there is an explanation, and our methods where it has none.
export const loadMethodPanel = async (): Promise<typeof import("./MethodPanel.tsx").MethodPanel> =>
  (await import("./MethodPanel.tsx")).MethodPanel;
export const loadTextbookPanel = async (): Promise<ComponentType<ExplanationProps>> =>
  (await import("./TextbookPanel.tsx")).TextbookPanel;
const MethodPanel = /* @__PURE__ */ onDemand(loadMethodPanel);
const TextbookPanel = /* @__PURE__ */ onDemand(loadTextbookPanel);

/** Steps through a test for two shapes of its `<Figure>`: marks, sentence, formula and code. */
export function Explanation(props: ExplanationProps): null {
  const { panels } = useFigure("Explanation");
  const messages = useContext(MessagesContext);
  const problem = problemWith(props);
  const [idA, idB] = problem ? ["", ""] : props.between;
  const { step, method, codeLanguage, onStepChange } = props;
  const panel = useMemo((): ReactNode => {
    if (problem) return asAlert(problem);
    const shared = { between: [idA, idB] as const, step, codeLanguage, onStepChange };
    return (
      <MessagesContext value={messages}>
        {method ? <MethodPanel {...shared} method={method} /> : <TextbookPanel {...shared} />}
      </MessagesContext>
    );
  }, [problem, idA, idB, step, method, codeLanguage, onStepChange, messages]);
  useContribution(panels, panel);
  return null;
}

// Tells a figure to keep room for it. Assigned this way, it stays out of the public type.
Object.assign(Explanation, { isExplanation: true });

export function problemWith(
  { between, step, method, codeLanguage, onStepChange }: ExplanationProps,
  tag = "Explanation",
): string | null {
  if (!Array.isArray(between) || between.length !== 2 || between.some((id) => typeof id !== "string"))
    return `<${tag}>: between must be the ids of two shapes, such as ["a", "b"], but is ${quote(between)}.`;
  if (between[0] === between[1])
    return `<${tag}>: between must name two different shapes, but has ${quote(between[0])} twice.`;
  for (const [name, value] of Object.entries({ method, onStepChange }))
    if (value !== undefined && typeof value !== "function")
      return `<${tag}>: ${name} must be a function, but is ${quote(value)}.`;
  if (codeLanguage !== undefined && !isCodeLanguage(codeLanguage))
    return `<${tag}>: codeLanguage ${CODE_LANGUAGE_RULE}, but is ${quote(codeLanguage)}.`;
  if (step === undefined || step === "first" || step === "last" || (Number.isInteger(step) && step >= 1))
    return null;
  return `<${tag}>: step must be a whole number from 1, "first" or "last", but is ${quote(step)}.`;
}
