import type { ReactNode } from "react";
import type { Message } from "../../messages/Message.ts";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import { MOST_DRAWN } from "../answers/drawing.ts";
import { inputLines } from "../conventions.ts";
import { argumentsOf } from "../search/scene.ts";
import { Button } from "./Button.tsx";
import { isPass, outcomeWords } from "./outcomeWords.ts";
import { Sentences } from "./Sentences.tsx";
import type { Task } from "./task.ts";
import { sameSetting, type Attempts } from "./useAttempts.ts";
import { EXERCISE } from "./words.ts";

interface OutcomeProps {
  task: Task;
  attempts: Attempts;
  /** Whether the code or the level has changed since the last Run. */
  isDated: boolean;
}

function Listing({ title, lines }: { title: Message; lines: readonly string[] | undefined }): ReactNode {
  if (!lines?.length) return null;
  return (
    <div>
      <div className="tangency-exercise-label" {...title.language}>
        {title.text()}
      </div>
      <div className="tangency-exercise-data" dir="ltr">
        {lines.join("\n")}
      </div>
    </div>
  );
}

/** What the last Run found, with the inputs and the console output of the scene in the figure. */
export function Outcome({ task, attempts, isDated }: OutcomeProps): ReactNode {
  const words = useMessages(EXERCISE);
  const { current, isRunning, showFailure } = attempts;
  const attempt = isRunning ? undefined : attempts.attempt;
  const [headline, ...detail] = attempt ? outcomeWords(attempt, words) : [];
  const passed = attempt && isPass(attempt);
  const trial = attempt?.shown;
  const wrong = trial?.flaw ? trial : undefined;
  const isMoved = wrong && !sameSetting(wrong.setting, current);
  const isFailureAway =
    attempt?.grade.result === "fail" && !sameSetting(attempt.grade.failing.setting, current);
  return (
    <>
      <div
        className="tangency-outcome"
        aria-live="polite"
        aria-atomic
        data-result={attempt && (passed ? "pass" : "fail")}
      >
        {isRunning && <Say message={words.running} />}
        {headline && (
          <>
            <span className="tangency-outcome-headline">
              <span aria-hidden="true">{passed ? "✓" : "✗"} </span>
              <Say message={headline} />
            </span>{" "}
            <Sentences of={detail} />
          </>
        )}
      </div>
      {attempt && (isDated || isMoved) && (
        <div className="tangency-exercise-note">
          <Say message={isDated ? words.outcome.beforeEdit : words.outcome.beforeMove} />
        </div>
      )}
      <Listing
        title={words.outcome.given}
        lines={wrong && inputLines(task.names, ...argumentsOf(wrong.setting))}
      />
      <Listing title={words.outcome.loggedAtStart} lines={attempt?.grade.log} />
      <Listing title={words.outcome.logged} lines={trial?.log} />
      <Listing title={words.outcome.notDrawn} lines={trial?.drawing.refused.slice(0, 10)} />
      {trial?.drawing.isCut && (
        <div className="tangency-exercise-note">
          <Say message={words.outcome.drawingCut} values={{ count: MOST_DRAWN }} />
        </div>
      )}
      {isFailureAway && <Button message={words.outcome.back} onClick={showFailure} />}
    </>
  );
}
