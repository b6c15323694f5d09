import type { ReactNode } from "react";
import type { Query } from "../../explain/queries.ts";
import type { Message } from "../../messages/Message.ts";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import { answerText, expectedFor, type Answer as Given } from "../answers/answers.ts";
import { Fault } from "../sandbox/faults.ts";
import type { Setting } from "../search/scene.ts";
import { Sentences, type Sentence, type Words } from "./Sentences.tsx";
import { sameSetting, type Attempt } from "./useAttempts.ts";
import { EXERCISE } from "./words.ts";

interface ComparisonProps {
  attempt: Attempt | undefined;
  query: Query;
  current: Setting;
  code: string;
}

interface Reading {
  readonly value: ReactNode;
  readonly note?: Sentence;
  readonly state?: "unknown" | "right" | "wrong";
}

/** Numbers speak for themselves. */
const noteOn = (answer: Given, words: Words["answers"]): Sentence | undefined =>
  answer === true ? [words.meet] : answer ? undefined : [words.apart];

/** Code runs only on Run, so an answer is shown only while both the scene and the code are the ones it was for. */
function readingOf({ attempt, current, code }: ComparisonProps, words: Words["answers"]): Reading {
  const unknown = (...note: Sentence): Reading => ({ value: "?", note, state: "unknown" });
  if (!attempt?.shown) return unknown(words.notRun);
  const { setting, yours, flaw } = attempt.shown;
  const isMoved = !sameSetting(setting, current);
  const isDated = isMoved || attempt.code !== code;
  if (yours instanceof Fault) {
    if (isDated) return unknown(isMoved ? words.errorBeforeMove : words.errorBeforeEdit);
    return {
      value: (
        <>
          ✗ <Say message={words.error} />
        </>
      ),
      note: [words.none],
      state: "wrong",
    };
  }
  if (isDated) return unknown(isMoved ? words.beforeMove : words.beforeEdit, { answer: answerText(yours) });
  return {
    value: (
      <>
        {flaw ? "✗" : "✓"} <code translate="no">{answerText(yours)}</code>
      </>
    ),
    note: noteOn(yours, words),
    state: flaw ? "wrong" : "right",
  };
}

function Answer({ title, value, note, state }: Reading & { title: Message }): ReactNode {
  return (
    <div className="tangency-answer" data-state={state}>
      <span className="tangency-answer-title" {...title.language}>
        {title.text()}
      </span>{" "}
      <span className="tangency-answer-value">{value}</span>{" "}
      <span className="tangency-answer-note">
        <Sentences of={note ? [note] : []} />
      </span>
    </div>
  );
}

export function Comparison(props: ComparisonProps): ReactNode {
  const { answers, figure } = useMessages(EXERCISE);
  const { exponent } = props.current;
  const right = expectedFor(props.query, props.current);
  return (
    <div className="tangency-comparison" data-query={props.query}>
      <Answer title={answers.yours} {...readingOf(props, answers)} />
      <Answer
        title={answers.right}
        value={<code translate="no">{answerText(right)}</code>}
        note={noteOn(right, answers)}
      />
      {exponent !== 0 && (
        <div className="tangency-comparison-scale">
          <Say message={figure.notToScale} values={{ factor: `1e${exponent}` }} />
        </div>
      )}
    </div>
  );
}
