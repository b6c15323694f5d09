"use client";
import type { ReactNode } from "react";
import { Fault } from "../sandbox/faults.ts";
import { rightAnswer, type Setting } from "./grade.ts";
import { sameSetting, type Attempt } from "./useAttempts.ts";

interface ComparisonProps {
  attempt: Attempt | undefined;
  current: Setting;
  code: string;
}

const meaning = (answer: boolean): string => (answer ? "they meet" : "they do not meet");

interface Reading {
  readonly value: string;
  readonly note: string;
  readonly state: "unknown" | "right" | "wrong";
}

/** Code runs only on Run, so an answer is shown only while both the scene and the code are the ones it was for. */
function yours({ attempt, current, code }: ComparisonProps): Reading {
  const unknown = (note: string): Reading => ({ value: "?", note, state: "unknown" });
  const trial = attempt?.shown;
  if (!trial) return unknown("Run to see what your code says");
  const answer = trial.yours instanceof Fault ? "an error" : String(trial.yours);
  if (!sameSetting(trial.setting, current))
    return unknown(`Was ${answer} before you moved it. Run to ask again.`);
  if (attempt.code !== code) return unknown(`Was ${answer} before your edit. Run to ask again.`);
  if (trial.yours instanceof Fault) return { value: "✗ error", note: "no answer", state: "wrong" };
  const isRight = trial.yours === trial.right;
  return {
    value: `${isRight ? "✓" : "✗"} ${answer}`,
    note: meaning(trial.yours),
    state: isRight ? "right" : "wrong",
  };
}

function Answer({ title, value, note, state }: Partial<Reading> & { title: string }): ReactNode {
  return (
    <div className="tangency-answer" data-state={state}>
      <span className="tangency-answer-title">{title}</span>{" "}
      <span className="tangency-answer-value">{value}</span>{" "}
      <span className="tangency-answer-note">{note}</span>
    </div>
  );
}

export function Comparison(props: ComparisonProps): ReactNode {
  const { exponent } = props.current;
  const right = rightAnswer(props.current);
  return (
    <div className="tangency-comparison">
      <Answer title="Yours" {...yours(props)} />
      <Answer title="Right" value={String(right)} note={meaning(right)} />
      {exponent !== 0 && (
        <div className="tangency-comparison-scale">
          Not to scale: your code gets every length in this figure multiplied by 1e{exponent}.
        </div>
      )}
    </div>
  );
}
