"use client";
import type { ReactNode } from "react";
import type { Shape } from "../../geometry/shapes.ts";
import { tidy } from "../search/edit.ts";
import { inputsOf } from "../search/scene.ts";
import { outcomeWords } from "./outcomeWords.ts";
import type { Task } from "./task.ts";
import { sameSetting, type Attempts } from "./useAttempts.ts";

interface OutcomeProps {
  task: Task;
  attempts: Attempts;
  /** Whether the code or the level has changed since the last Run. */
  isDated: boolean;
}

function asCode(name: string, shape: Shape): string {
  // An OBB's axes are derived, so their zeros carry rounding error.
  const text = (value: unknown, noise: number): string => {
    if (Array.isArray(value)) return `[${value.map((part) => text(part, noise)).join(", ")}]`;
    return Math.abs(value as number) < noise ? "0" : String(tidy(value as number));
  };
  const fields = Object.entries(shape).filter(([field]) => field !== "kind" && field !== "quaternion");
  return fields
    .map(([field, value]) => `${name}.${field} = ${text(value, field === "axes" ? 1e-15 : 0)}`)
    .join("\n");
}

function Listing({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <div>
      <div className="tangency-exercise-label">{title}</div>
      <div className="tangency-exercise-data">{text}</div>
    </div>
  );
}

/** What the last Run found, with the inputs and the console output of the scene in the figure. */
export function Outcome({ task, attempts, isDated }: OutcomeProps): ReactNode {
  const { attempt, current, isRunning, showFailure } = attempts;
  const words = attempt && !isRunning ? outcomeWords(attempt) : undefined;
  const trial = words && attempt?.shown;
  const isMoved = trial && trial.yours !== trial.right && !sameSetting(trial.setting, current);
  const since = isDated ? "your last change" : isMoved && "you moved the shapes";
  const isFailureAway =
    attempt?.grade.result === "fail" && !sameSetting(attempt.grade.failing.setting, current);
  return (
    <>
      <div
        className="tangency-outcome"
        aria-live="polite"
        aria-atomic
        data-result={words && (words.isPass ? "pass" : "fail")}
      >
        {isRunning && "Running…"}
        {words && (
          <>
            <span className="tangency-outcome-headline">
              <span aria-hidden="true">{words.isPass ? "✓" : "✗"} </span>
              {words.headline}
            </span>{" "}
            {words.detail}
          </>
        )}
      </div>
      {words && since && <div className="tangency-exercise-note">That was before {since}. Run again.</div>}
      {trial && trial.yours !== trial.right && (
        <Listing
          title="In that Run, your code was given"
          text={inputsOf(trial.setting)
            .map((shape, i) => asCode(task.names[i]!, shape))
            .join("\n")}
        />
      )}
      {trial && trial.log.length > 0 && (
        <Listing title="It logged, for that one scene" text={trial.log.join("\n")} />
      )}
      {words && isFailureAway && (
        <button type="button" className="tangency-button" onClick={showFailure}>
          Back to the failing scene
        </button>
      )}
    </>
  );
}
