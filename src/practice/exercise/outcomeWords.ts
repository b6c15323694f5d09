import { contact } from "../../geometry/index.ts";
import type { Message } from "../../messages/Message.ts";
import { answerText } from "../answers/answers.ts";
import { Fault } from "../sandbox/faults.ts";
import { fairCase } from "../search/batches.ts";
import type { Trial } from "./Runner.ts";
import type { Sentence, Words } from "./Sentences.tsx";
import type { Attempt } from "./useAttempts.ts";

/** The search found nothing, and the learner has not put a fair scene on screen that the code fails. */
export function isPass({ grade, strict }: Attempt): boolean {
  if (grade.result !== "pass") return false;
  const { flaw, setting } = grade.onScreen;
  return !flaw || !fairCase({ ...setting, strict }) || (!strict && setting.exponent !== 0);
}

function faultSentence({ cause, values }: Fault, { faults }: Words): Sentence {
  const marked = Object.entries(values).map(
    ([slot, value]) => [slot, typeof value === "string" ? { name: value } : value] as const,
  );
  return [faults[cause], Object.fromEntries(marked)];
}

function mistake({ yours, flaw, setting }: Trial, words: Words): Sentence {
  if (yours instanceof Fault) return faultSentence(yours, words);
  const { apart, touch, meet, flaws } = words.outcome;
  if (typeof yours === "boolean")
    return [yours ? apart : contact(...setting.pair).relation === "touching" ? touch : meet];
  return [flaws[flaw === "meeting" || flaw === "none" || !flaw ? (yours ? "hit" : "miss") : flaw]];
}

function onOwnScene({ yours, flaw }: Trial, words: Words["outcome"]["moved"]): Sentence {
  if (yours instanceof Fault) return [words.error];
  return [flaw ? words.wrong : words.right, { answer: answerText(yours) }];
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
    const named: Sentence[] = grade.mistake ? [[words.mistakes[grade.mistake]]] : [];
    return [headline, mistake(failing, words), ...named, [outcome.shown], ...before];
  }

  if (!isPass(attempt)) return [outcome.failed, [outcome.missed], mistake(onScreen, words)];
  const message = strict ? outcome.allRightStrict : outcome.allRight;
  const passed: Sentence = [message, { total: grade.tried.toLocaleString(message.language.lang) }];
  return !onScreen.flaw ? [outcome.passed, passed] : [outcome.passed, passed, [outcome.excused]];
}
