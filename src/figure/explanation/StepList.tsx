"use client";
import { Fragment, useLayoutEffect, useRef, type ReactNode } from "react";
import type { Bars, WorkedStep } from "../../explain/types.ts";
import { sameData } from "../../scene/sameData.ts";
import { Phrases, type Names } from "./Phrases.tsx";
import { scrollToShow } from "./scrollToShow.ts";

interface StepListProps {
  steps: readonly WorkedStep[];
  index: number;
  names: Names;
  onChoose: (index: number) => void;
}

/** Every step as a row to choose. Where steps have intervals, their live bars make it an inspector. */
export function StepList({ steps, index, names, onChoose }: StepListProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const current = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    if (!list.current || !current.current) return;
    scrollToShow(list.current, current.current, current.current);
    if (list.current.matches(":focus-within")) current.current.focus({ preventScroll: true });
  }, [index]);

  return (
    <div
      ref={list}
      className="tangency-step-list"
      role="group"
      aria-label="Steps"
      data-long={steps.length > 8 ? "" : undefined}
    >
      {steps.map(({ id, title, group, bars }, i) => (
        <Fragment key={id}>
          {group && !sameData(group, steps[i - 1]?.group) && (
            <div className="tangency-step-group">
              <Phrases phrases={group} names={names} />
            </div>
          )}
          <button
            ref={i === index ? current : undefined}
            type="button"
            className="tangency-step-row"
            data-step={id}
            data-state={bars?.state}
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
            <span className="tangency-step-title">
              <Phrases phrases={title} names={names} />
            </span>
            {bars && <IntervalBars {...bars} />}
          </button>
        </Fragment>
      ))}
    </div>
  );
}

function IntervalBars({ spans, note, state }: Bars): ReactNode {
  return (
    <>
      {state !== "skipped" && (
        <span className="tangency-bars">
          {spans.map(({ tone, from, to }) => (
            <span
              key={tone}
              className={`tangency-bar tangency-tone-${tone}`}
              style={{ left: `${100 * from}%`, width: `${100 * (to - from)}%` }}
            />
          ))}
        </span>
      )}
      <span className="tangency-step-note">{note}</span>
    </>
  );
}
