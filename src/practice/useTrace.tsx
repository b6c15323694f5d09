import { useState, type ReactNode } from "react";
import type { Mark } from "../explain/marks.ts";
import { STEPS } from "../figure/explanation/words.ts";
import { Say, useMessages } from "../messages/useMessages.tsx";
import type { TraceStep } from "./answers/drawing.ts";

const NONE: readonly Mark[] = [];

/** The steps that a learner's code drew: the marks of the one that is shown, and the controls, for a figure's panel. */
export function useTrace(trace: readonly TraceStep[] | undefined): {
  marks: readonly Mark[];
  controls: ReactNode;
} {
  const words = useMessages(STEPS);
  const [chosen, choose] = useState({ trace, index: 0 });
  const index = chosen.trace === trace ? chosen.index : 0;
  const step = trace?.[index];
  if (!trace || !step) return { marks: NONE, controls: undefined };
  const goTo = (i: number): void => choose({ trace, index: trace[i] ? i : index });
  const controls = (
    <div className="tangency-trace">
      <button
        type="button"
        className="tangency-button"
        aria-disabled={index === 0}
        onClick={() => goTo(index - 1)}
      >
        <span aria-hidden="true">‹</span> <Say message={words.back} />
      </button>
      <input
        type="range"
        {...words.list.label()}
        min={1}
        max={trace.length}
        value={index + 1}
        onChange={({ target }) => goTo(target.valueAsNumber - 1)}
      />
      <button
        type="button"
        className="tangency-button"
        aria-disabled={!trace[index + 1]}
        onClick={() => goTo(index + 1)}
      >
        <Say message={words.next} /> <span aria-hidden="true">›</span>
      </button>
      <output>
        <Say message={words.position} values={{ number: index + 1, count: trace.length }} />:{" "}
        <bdi>{step.text}</bdi>
      </output>
    </div>
  );
  return { marks: step.marks, controls };
}
