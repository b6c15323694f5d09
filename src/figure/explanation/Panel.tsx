"use client";
import { useMemo, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import type { Working } from "../../explain/types.ts";
import { textsOf } from "../../explain/plain.ts";
import { workThrough } from "../../explain/workThrough.ts";
import { quote } from "../../geometry/fields.ts";
import { useCell, useContribution } from "../../scene/cell.ts";
import { useLook, useShape, type Look } from "../../scene/hooks.ts";
import { asAlert } from "../Boundary.tsx";
import { useFigure } from "../figureState.ts";
import { Code } from "./Code.tsx";
import { Controls } from "./Controls.tsx";
import type { ExplanationProps } from "./Explanation.tsx";
import { Formula } from "./Formula.tsx";
import { Phrases } from "./Phrases.tsx";
import { StepList } from "./StepList.tsx";
import { useLookThrough } from "./useLookThrough.ts";
import { useStepper } from "./useStepper.ts";
import { Weights } from "./Weights.tsx";

const WITH_WEIGHTS = ["closest-on-triangle", "barycentric-hit"];

interface PanelProps {
  idA: string;
  idB: string;
  opening: ExplanationProps["step"];
}

/** Works the pair through afresh whenever one of its shapes changes. */
export function Panel(props: PanelProps): ReactNode {
  const { idA, idB } = props;
  const [a, b] = [useShape(idA), useShape(idB)];
  const [lookA, lookB] = [useLook(idA), useLook(idB)];
  const eye = useCell(useFigure("Explanation").eye);
  const working = useMemo(() => a && b && workThrough(a, b, eye), [a, b, eye]);
  if (!working || !lookA || !lookB) {
    const missing = [...(a ? [] : [idA]), ...(b ? [] : [idB])].map((id) => quote(id)).join(" or ");
    return asAlert(`<Explanation>: this figure has no valid shape with the id ${missing}.`);
  }
  // Another pair, method or opening step starts afresh.
  const key = JSON.stringify([idA, idB, working.method, props.opening]);
  return <Walkthrough key={key} {...props} working={working} lookA={lookA} lookB={lookB} />;
}

interface WalkthroughProps extends PanelProps {
  working: Working;
  lookA: Look;
  lookB: Look;
}

function Walkthrough({ idA, idB, opening, working, lookA, lookB }: WalkthroughProps): ReactNode {
  const stepper = useStepper(working, opening);
  const { step, index, goTo } = stepper;
  const lookThrough = useLookThrough(step);
  const kinds = [useShape(idA)?.kind, useShape(idB)?.kind];
  const pointAsSphere = kinds.includes("point") && /sphere/i.test(working.code);
  const names = useMemo(() => ({ a: lookA.name, b: lookB.name }), [lookA.name, lookB.name]);
  const marks = useMemo(() => ({ between: [idA, idB] as const, marks: step.marks }), [idA, idB, step.marks]);
  useContribution(useFigure("Explanation").stepMarks, marks);

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    // Up and down belong to the page, or to the box being scrolled, unless a row has the focus.
    const inList = target.closest(".tangency-step-list") !== null;
    const next = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: working.steps.length - 1,
      ...(inList && { ArrowUp: index - 1, ArrowDown: index + 1 }),
    }[event.key];
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // A slide deck around the figure would turn its page as well.
    event.stopPropagation();
    goTo(next);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it hears the keys of the controls inside it
    <div
      className="tangency-explanation"
      role="group"
      aria-label={`${working.title}: ${names.a} and ${names.b}, step by step`}
      data-method={working.method}
      data-step={step.id}
      style={{ "--tg-a": lookA.color, "--tg-b": lookB.color } as CSSProperties}
      onKeyDown={onKeyDown}
    >
      <div className="tangency-story">
        <Controls
          stepper={stepper}
          count={working.steps.length}
          lookThrough={working.steps.some(({ view }) => view) ? lookThrough : null}
        />
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- long names make it scroll, and keys must reach that */}
        <div className="tangency-story-text" role="group" aria-label="This step" tabIndex={0}>
          <div className="tangency-sentence">
            <Phrases phrases={step.sentence} names={names} />
          </div>
          {step.formula.map((row, i) => (
            <div key={i} className="tangency-formula-row">
              {row.split("\\qquad").map((piece, j) => (
                <Formula key={j} tex={piece} names={names} />
              ))}
            </div>
          ))}
        </div>
        <div className="tangency-sr-only" aria-live="polite">
          {stepper.arrival &&
            `Step ${stepper.arrival.number}. ${textsOf(stepper.arrival.sentence, names, {}).join("")}`}
        </div>
      </div>
      <div className="tangency-work">
        <div className="tangency-outline">
          <div className="tangency-heading">{working.title}</div>
          <StepList steps={working.steps} index={index} names={names} onChoose={goTo} />
          {WITH_WEIGHTS.includes(working.method) && (
            <Weights weights={working.steps.find(({ weights }) => weights)?.weights} />
          )}
        </div>
        <div className="tangency-listing">
          <Code code={working.code} lines={step.lines} label="The code of this method" />
          <div className="tangency-footnote">
            slack allows for floating-point error.{" "}
            {pointAsSphere ? "A point is a sphere of radius 0." : "Numbers are shown rounded."}
          </div>
        </div>
      </div>
    </div>
  );
}
