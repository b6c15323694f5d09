import { contact } from "../../geometry/index.ts";
import type { Message } from "../../messages/Message.ts";
import { Fault } from "../sandbox/faults.ts";
import { fairContact } from "../search/fairness.ts";
import type { Trial } from "./Runner.ts";
import type { Sentence, Words } from "./Sentences.tsx";
import type { Attempt } from "./useAttempts.ts";

/** The search found nothing, and the learner has not put a fair scene on screen that the code fails. */
export function isPass({ grade, strict }: Attempt): boolean {
  if (grade.result !== "pass") return false;
  const { yours, right, setting } = grade.onScreen;
  return yours === right || !fairContact(setting.pair, strict) || (!strict && setting.exponent !== 0);
}

function faultSentence({ cause, values }: Fault, { faults }: Words): Sentence {
  const marked = Object.entries(values).map(
    ([slot, value]) => [slot, typeof value === "string" ? { name: value } : value] as const,
  );
  return [faults[cause], Object.fromEntries(marked)];
}

function mistake({ yours, right, setting }: Trial, words: Words): Sentence {
  if (yours instanceof Fault) return faultSentence(yours, words);
  const { apart, touch, meet } = words.outcome;
  return [!right ? apart : contact(...setting.pair).relation === "touching" ? touch : meet];
}

function onOwnScene({ yours, right }: Trial, words: Words["outcome"]["moved"]): Sentence {
  if (yours instanceof Fault) return [words.error];
  return [yours === right ? words.right : words.wrong, { answer: String(yours) }];
}

export function outcomeWords(attempt: Attempt, words: Words): [headline: Message, ...detail: Sentence[]] {
  const { grade, shown, strict, wasMoved } = attempt;
  const { outcome } = words;
  if (grade.result === "fault") return [outcome.noAnswer, faultSentence(grade.fault, words)];

  const { onScreen } = grade;
  if (grade.result === "fail") {
    const { failing } = grade;
    const headline = failing.yours instanceof Fault ? outcome.noAnswer : outcome.failed;
    const triedAnother = wasMoved && failing !== onScreen;
    if (triedAnother && shown === onScreen)
      return [headline, onOwnScene(onScreen, outcome.moved), [outcome.stillFails]];
    const before = triedAnother ? [onOwnScene(onScreen, outcome.made)] : [];
    return [headline, mistake(failing, words), [outcome.shown], ...before];
  }

  if (!isPass(attempt)) return [outcome.failed, [outcome.missed], mistake(onScreen, words)];
  const message = strict ? outcome.allRightStrict : outcome.allRight;
  const passed: Sentence = [message, { total: grade.tried.toLocaleString(message.language.lang) }];
  return onScreen.yours === onScreen.right
    ? [outcome.passed, passed]
    : [outcome.passed, passed, [outcome.excused]];
}
