import type { ReactNode } from "react";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import { Icon } from "../Icon.tsx";
import type { LookThrough } from "./useLookThrough.ts";
import type { Stepper } from "./useStepper.ts";
import { STEPS } from "./words.ts";

interface ControlsProps {
  stepper: Stepper;
  count: number;
  /** `null` for a method that has no axes to look across. */
  lookThrough: LookThrough | null;
}

/** The buttons use aria-disabled, so that reaching an end does not throw the focus out. */
export function Controls({ stepper, count, lookThrough }: ControlsProps): ReactNode {
  const words = useMessages(STEPS);
  const { index, playing, goTo, togglePlay } = stepper;
  const unusable = lookThrough !== null && !lookThrough.on && !lookThrough.view;
  const look = lookThrough?.view?.throughGap ? words.lookThrough : words.lookAcross;
  return (
    <div className="tangency-step-controls" dir={words.next.language.dir}>
      <button
        type="button"
        className="tangency-button"
        aria-disabled={index === 0}
        onClick={() => goTo(index - 1)}
      >
        <span aria-hidden="true">‹</span> <Say message={words.back} />
      </button>
      <span className="tangency-step-count" {...words.position.language}>
        {words.position.text({ number: index + 1, count })}
      </span>
      <button
        type="button"
        className="tangency-button"
        aria-disabled={index === count - 1}
        onClick={() => goTo(index + 1)}
      >
        <Say message={words.next} /> <span aria-hidden="true">›</span>
      </button>
      <button
        type="button"
        className="tangency-button tangency-play"
        {...(playing ? words.pauseLabel : words.playLabel).label()}
        onClick={togglePlay}
      >
        <Icon name={playing ? "pause" : "play"} />
        <Say message={playing ? words.pause : words.play} />
      </button>
      {lookThrough && (
        <button
          type="button"
          className="tangency-button tangency-look"
          {...look.label()}
          title={look.text()}
          aria-pressed={lookThrough.on}
          aria-disabled={unusable}
          onClick={unusable ? undefined : lookThrough.toggle}
        >
          <Icon name="look" />
          <Say message={look} />
        </button>
      )}
    </div>
  );
}
