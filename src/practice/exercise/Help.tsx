"use client";
import { useState, type ReactNode } from "react";
import { Code } from "../../figure/explanation/Code.tsx";
import { solutionOf, type Task } from "./task.ts";

/** The hints, one at a time, and the solution. `children` share the row of their buttons. */
export function Help({ task, children }: { task: Task; children: ReactNode }): ReactNode {
  const { hints } = task;
  const [hintsShown, setHintsShown] = useState(0);
  const [isRevealed, setRevealed] = useState(false);
  const hasMore = hintsShown < hints.length;
  return (
    <div className="tangency-exercise-help">
      <div className="tangency-exercise-row">
        <button
          type="button"
          className="tangency-button"
          aria-disabled={!hasMore}
          onClick={() => hasMore && setHintsShown(hintsShown + 1)}
        >
          {hasMore ? `Show hint ${hintsShown + 1} of ${hints.length}` : "No more hints"}
        </button>
        <button
          type="button"
          className="tangency-button"
          aria-expanded={isRevealed}
          onClick={() => setRevealed(!isRevealed)}
        >
          {isRevealed ? "Hide solution" : "Show solution"}
        </button>
        {children}
      </div>
      <div aria-live="polite">
        {hints.slice(0, hintsShown).map((hint, i) => (
          <div key={hint} className="tangency-exercise-hint">
            <span className="tangency-exercise-label">Hint {i + 1}.</span> {hint}
          </div>
        ))}
      </div>
      {isRevealed && (
        <div className="tangency-exercise-solution">
          <Code code={solutionOf(task)} label="Solution" />
          {task.strictGap && (
            <div className="tangency-exercise-note">For Strict, it would also need {task.strictGap}.</div>
          )}
        </div>
      )}
    </div>
  );
}
