import { useContext, type ReactNode } from "react";
import { textsOf } from "../../explain/plain.ts";
import type { Names, Working } from "../../explain/types.ts";
import { MessagesContext, Say, useMessages } from "../../messages/useMessages.tsx";
import { Controls } from "./Controls.tsx";
import { Formula } from "./Formula.tsx";
import { marked, Phrases } from "./Phrases.tsx";
import { splitTex } from "./splitTex.ts";
import { useLookThrough } from "./useLookThrough.ts";
import type { Stepper } from "./useStepper.ts";
import { STEPS } from "./words.ts";

interface StoryProps {
  working: Working;
  stepper: Stepper;
  names: Names;
}

/** The current step in words and as a formula, under the controls that change it. */
export function Story({ working: { steps, language }, stepper, names }: StoryProps): ReactNode {
  const words = useMessages(STEPS);
  const locale = useContext(MessagesContext);
  const { step, arrival } = stepper;
  const lookThrough = useLookThrough(step);
  return (
    <div className="tangency-story">
      <Controls
        stepper={stepper}
        count={steps.length}
        lookThrough={steps.some(({ view }) => view) ? lookThrough : null}
      />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- long names make it scroll, and keys must reach that */}
      <div className="tangency-story-text" role="group" {...words.thisStep.label()} tabIndex={0}>
        <div className="tangency-sentence" {...marked(step.language ?? language)}>
          <Phrases phrases={step.phrases} names={names} />
        </div>
        {step.rows.map((row, i) => (
          <div key={i} className="tangency-formula-row" dir="ltr">
            {splitTex(row, "\\qquad").map((piece, j) => (
              <Formula key={j} tex={piece} names={names} />
            ))}
          </div>
        ))}
      </div>
      <div className="tangency-sr-only" aria-live="polite">
        {arrival && (
          <>
            <Say message={words.arrival} values={{ number: arrival.number }} />{" "}
            <span {...marked(arrival.language ?? language)}>
              {textsOf(arrival.phrases, names, locale).join("")}
            </span>
          </>
        )}
      </div>
    </div>
  );
}
