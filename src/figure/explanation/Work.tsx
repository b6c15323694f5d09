import { useState, type ReactNode } from "react";
import type { CodeLanguage } from "../../explain/listings/languages.ts";
import type { Names, Working } from "../../explain/types.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { Listing } from "./Listing.tsx";
import { marked } from "./Phrases.tsx";
import { StepList } from "./StepList.tsx";
import type { Stepper } from "./useStepper.ts";
import { Weights } from "./Weights.tsx";
import { STEPS } from "./words.ts";

/** A longer list leaves the code too little room, so the two take turns unless the figure is wide. */
const MOST_WITH_CODE = { usually: 8, underTwoSpaces: 4 };

/** True from the first time that `now` is, so that a drag does not switch the layout back and forth. */
function useOnceTrue(now: boolean): boolean {
  const [ever, setEver] = useState(now);
  if (now && !ever) setEver(true);
  return now || ever;
}

interface WorkProps {
  working: Working;
  stepper: Stepper;
  names: Names;
  codeLanguage: CodeLanguage | undefined;
}

/** The whole method: its list of steps, and its code. */
export function Work({ working, stepper, names, codeLanguage }: WorkProps): ReactNode {
  const words = useMessages(STEPS);
  const { steps, code, language } = working;
  const [codeChosen, chooseCode] = useState(false);
  const long = useOnceTrue(steps.length > MOST_WITH_CODE[working.aside ? "underTwoSpaces" : "usually"]);
  const weights = stepper.step.weights ?? steps.find((step) => step.weights)?.weights;
  const weighed = useOnceTrue(weights !== undefined);
  const turns = long && code !== "";
  return (
    <div
      className="tangency-work"
      dir={words.list.language.dir}
      data-turn={turns ? (codeChosen ? "code" : "list") : undefined}
    >
      <div className="tangency-heading">
        <span {...marked(language)}>{working.title}</span>
        {turns && (
          <button
            type="button"
            className="tangency-button tangency-turn"
            aria-pressed={codeChosen}
            onClick={() => chooseCode(!codeChosen)}
            {...words.code.language}
          >
            {words.code.text()}
          </button>
        )}
      </div>
      <div className="tangency-outline">
        <StepList working={working} index={stepper.index} names={names} onChoose={stepper.goTo} />
        {weighed && <Weights weights={weights} />}
      </div>
      {code !== "" && (
        <Listing working={working} lines={stepper.step.lines} names={names} codeLanguage={codeLanguage} />
      )}
    </div>
  );
}
