import { Fragment, useLayoutEffect, useRef, type CSSProperties, type ReactNode } from "react";
import { textsOf } from "../../explain/plain.ts";
import type { Bars, Names, Working } from "../../explain/types.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { sameData } from "../../state/sameData.ts";
import { marked, Phrases } from "./Phrases.tsx";
import { useScrollToShow } from "./useScrollToShow.ts";
import { STEPS } from "./words.ts";

interface StepListProps {
  working: Working;
  index: number;
  names: Names;
  onChoose: (index: number) => void;
}

/** Every step as a row to choose. Where steps have intervals, their live bars make it an inspector. */
export function StepList({ working, index, names, onChoose }: StepListProps): ReactNode {
  const { steps } = working;
  const list = useRef<HTMLDivElement>(null);
  const current = useRef<HTMLButtonElement>(null);

  useScrollToShow(list, "[aria-current]", index);
  useLayoutEffect(() => {
    if (list.current?.matches(":focus-within")) current.current?.focus({ preventScroll: true });
  }, [index]);
  // Bars are read against each other, so they all start where the longest of their titles ends.
  const lengths = steps.map(({ bars, title }) => (bars ? textsOf(title, names, {}).join("").length : 0));

  return (
    <div
      ref={list}
      className="tangency-step-list"
      role="group"
      {...useMessages(STEPS).list.label()}
      style={{ "--tg-title": `${Math.max(...lengths)}ch` } as CSSProperties}
      data-long={steps.length > 8 ? "" : undefined}
    >
      {steps.map(({ id, title, group, bars, language = working.language }, i) => (
        <Fragment key={id}>
          {group && !sameData(group, steps[i - 1]?.group) && (
            <div className="tangency-step-group" {...marked(language)}>
              <Phrases phrases={group} names={names} />
            </div>
          )}
          <button
            ref={i === index ? current : undefined}
            type="button"
            className="tangency-step-row"
            data-step={id}
            data-state={bars && (bars.state ?? "overlap")}
            lang={language.lang}
            aria-current={i === index ? "step" : undefined}
            tabIndex={i === index ? 0 : -1}
            onClick={() => onChoose(i)}
          >
            <span className="tangency-step-number">{i + 1}</span>
            {group && (
              <span className="tangency-sr-only">
                <Phrases phrases={group} names={names} />:
              </span>
            )}
            <span className="tangency-step-title" {...marked(language)}>
              <Phrases phrases={title} names={names} />
            </span>
            {bars && <IntervalBars {...bars} />}
          </button>
        </Fragment>
      ))}
    </div>
  );
}

/** To about a pixel, so that a drag rewrites only the bars that are seen to move. */
const percent = (share: number): number => Math.round(400 * Math.min(Math.max(share, 0), 1)) / 4;

function IntervalBars({ spans, note, state }: Bars): ReactNode {
  return (
    <>
      {state !== "skipped" && (
        <span className="tangency-bars">
          {spans.map(({ tone, from, to }, i) => (
            <span
              key={i}
              className={`tangency-bar tangency-tone-${tone}`}
              style={{ insetInline: `${percent(Math.min(from, to))}% ${100 - percent(Math.max(from, to))}%` }}
            />
          ))}
        </span>
      )}
      <span className="tangency-step-note" dir="auto">
        {note}
      </span>
    </>
  );
}
