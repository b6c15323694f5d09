import { useState, type ReactNode } from "react";
import { Code } from "../../figure/explanation/Code.tsx";
import type { Language } from "../../messages/locale.ts";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import { Button } from "./Button.tsx";
import { Sentences } from "./Sentences.tsx";
import { solutionOf, type Task } from "./task.ts";
import { EXERCISE } from "./words.ts";

interface HelpProps {
  task: Task;
  language: Language;
  /** They share the row of the buttons. */
  children: ReactNode;
}

/** The hints, one at a time, and the solution. */
export function Help({ task, language, children }: HelpProps): ReactNode {
  const words = useMessages(EXERCISE).help;
  const { hints, strictGap } = task;
  const hasSolution = task.solution !== "";
  const [hintsShown, setHintsShown] = useState(0);
  const [isRevealed, setRevealed] = useState(false);
  const hasMore = hintsShown < hints.length;
  return (
    <div className="tangency-exercise-help">
      <div className="tangency-exercise-row">
        {hints.length > 0 && (
          <Button
            message={hasMore ? words.showHint : words.noMoreHints}
            values={{ number: hintsShown + 1, total: hints.length }}
            aria-disabled={!hasMore}
            onClick={() => hasMore && setHintsShown(hintsShown + 1)}
          />
        )}
        {hasSolution && (
          <Button
            message={isRevealed ? words.hideSolution : words.showSolution}
            aria-expanded={isRevealed}
            onClick={() => setRevealed(!isRevealed)}
          />
        )}
        {children}
      </div>
      <div aria-live="polite">
        {hints.slice(0, hintsShown).map((hint, i) => (
          <div key={i} className="tangency-exercise-hint">
            <span className="tangency-exercise-label">
              <Say message={words.hint} values={{ number: i + 1 }} />
            </span>{" "}
            <span {...language}>{hint}</span>
          </div>
        ))}
      </div>
      {hasSolution && isRevealed && (
        <div className="tangency-exercise-solution">
          <Code code={solutionOf(task)} label={words.solution.text()} />
          {strictGap && (
            <div className="tangency-exercise-note">
              <Sentences
                of={[[words.strictGap, { what: language.lang === "en" ? { name: strictGap } : strictGap }]]}
              />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
