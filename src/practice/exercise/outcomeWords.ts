import { contact } from "../../geometry/index.ts";
import { Fault } from "../sandbox/faults.ts";
import { fairContact } from "../search/fairness.ts";
import type { Trial } from "./grade.ts";
import type { Attempt } from "./useAttempts.ts";

export interface OutcomeWords {
  readonly isPass: boolean;
  readonly headline: string;
  readonly detail: string;
}

function mistake({ yours, right, setting }: Trial): string {
  if (yours instanceof Fault) return yours.message;
  const isTouch = contact(...setting.pair).relation === "touching";
  const truth = !right ? "do not meet" : isTouch ? "touch, which counts" : "meet";
  return `Your code returned ${yours}, but the shapes ${truth}.`;
}

function onMovedScene(trial: Trial, place: string): string {
  if (trial.yours instanceof Fault) return `On ${place}, your code gave an error.`;
  const verdict = trial.yours === trial.right ? "right" : "wrong";
  return `On ${place}, your code returned ${trial.yours}, which is ${verdict}.`;
}

export function outcomeWords({ grade, shown, strict, wasMoved }: Attempt): OutcomeWords {
  const failure = (headline: string, ...sentences: (string | false)[]): OutcomeWords => ({
    isPass: false,
    headline,
    detail: sentences.filter(Boolean).join(" "),
  });
  if (grade.result === "fault") return failure("No answer.", grade.fault.message);

  const { onScreen } = grade;
  if (grade.result === "fail") {
    const headline = grade.failing.yours instanceof Fault ? "No answer." : "Not yet.";
    if (shown === onScreen && wasMoved)
      return failure(
        headline,
        onMovedScene(onScreen, "the scene as you moved it"),
        "It still fails the scene that Run found.",
      );
    const before = wasMoved && onMovedScene(onScreen, "the scene that you had made");
    return failure(headline, mistake(grade.failing), "The figure shows that scene.", before);
  }

  const passed = `Your code was right on all ${grade.tried.toLocaleString("en")} ${strict ? "strict and standard " : ""}scenes.`;
  if (onScreen.yours === onScreen.right) return { isPass: true, headline: "Passed.", detail: passed };
  const { pair, exponent } = onScreen.setting;
  if (fairContact(pair, strict) && (strict || exponent === 0))
    return failure("Not yet.", "You found a scene that the search missed.", mistake(onScreen));
  const excuse =
    "It fails the one in the figure, which is outside this level or so close that rounding may decide it.";
  return { isPass: true, headline: "Passed.", detail: `${passed} ${excuse}` };
}
