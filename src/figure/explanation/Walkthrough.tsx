import { useContext, useMemo, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import { captionOf } from "../../drawing/typeset.ts";
import type { Working } from "../../explain/types.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import type { Look } from "../../scene/hooks.ts";
import { useContribution } from "../../state/cell.ts";
import { asAlert } from "../Boundary.tsx";
import { useFigure } from "../figureState.ts";
import { StillContext } from "../still.ts";
import type { ExplanationProps } from "./props.ts";
import { Story } from "./Story.tsx";
import { useStepper } from "./useStepper.ts";
import { STEPS } from "./words.ts";
import { Work } from "./Work.tsx";

interface WalkthroughProps extends ExplanationProps {
  working: Working;
  lookA: Look;
  lookB: Look;
}

/** One method's steps, with the current one's marks in the scene. */
export function Walkthrough({ working, lookA, lookB, ...props }: WalkthroughProps): ReactNode {
  const words = useMessages(STEPS);
  const still = useContext(StillContext);
  const stepper = useStepper(working, { ...props, step: still?.step ?? props.step });
  const { step, index, goTo } = stepper;
  const [idA, idB] = props.between;
  const names = useMemo(() => ({ a: lookA.name, b: lookB.name }), [lookA.name, lookB.name]);
  const { lang } = step.language ?? working.language;
  const aside = working.aside?.points;
  const marks = useMemo(
    () => ({ between: [idA, idB] as const, marks: step.marks, aside, captionOf, lang }),
    [idA, idB, step.marks, aside, lang],
  );
  useContribution(useFigure("Explanation").stepMarks, marks);
  if (still) {
    const { length } = working.steps;
    return (
      Number(still.step) > length && asAlert(`There is no step ${still.step}: this figure has ${length}.`)
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    // Up and down belong to the page, or to the box being scrolled, unless a row has the focus.
    const inList = target.closest(".tangency-step-list") !== null;
    const right = words.next.language.dir === "rtl" ? -1 : 1;
    const next = {
      ArrowLeft: index - right,
      ArrowRight: index + right,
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
      {...words.panel.label({ title: working.title, ...names })}
      data-method={working.method}
      data-step={step.id}
      data-aside={aside ? "" : undefined}
      style={{ "--tg-a": lookA.color, "--tg-b": lookB.color } as CSSProperties}
      onKeyDown={onKeyDown}
    >
      <Story working={working} stepper={stepper} names={names} />
      <Work working={working} stepper={stepper} names={names} codeLanguage={props.codeLanguage} />
    </div>
  );
}
