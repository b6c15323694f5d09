"use client";
import type { ReactNode } from "react";
import { Icon } from "../Icon.tsx";
import type { LookThrough } from "./useLookThrough.ts";
import type { Stepper } from "./useStepper.ts";

interface ControlsProps {
  stepper: Stepper;
  count: number;
  /** `null` for a method that has no axes to look across. */
  lookThrough: LookThrough | null;
}

/** The buttons use aria-disabled, so that reaching an end does not throw the focus out. */
export function Controls({ stepper, count, lookThrough }: ControlsProps): ReactNode {
  const { index, playing, goTo, togglePlay } = stepper;
  const unusable = lookThrough !== null && !lookThrough.on && !lookThrough.view;
  return (
    <div className="tangency-step-controls">
      <button
        type="button"
        className="tangency-button"
        aria-disabled={index === 0}
        onClick={() => goTo(index - 1)}
      >
        <span aria-hidden="true">‹</span> Back
      </button>
      <span className="tangency-step-count">
        {index + 1} of {count}
      </span>
      <button
        type="button"
        className="tangency-button"
        aria-disabled={index === count - 1}
        onClick={() => goTo(index + 1)}
      >
        Next <span aria-hidden="true">›</span>
      </button>
      <button
        type="button"
        className="tangency-button tangency-play"
        aria-label={playing ? "Pause the steps" : "Play the steps"}
        onClick={togglePlay}
      >
        <Icon name={playing ? "pause" : "play"} />
        {playing ? "Pause" : "Play"}
      </button>
      {lookThrough && (
        <button
          type="button"
          className="tangency-button tangency-look"
          aria-pressed={lookThrough.on}
          aria-disabled={unusable}
          onClick={unusable ? undefined : lookThrough.toggle}
        >
          {lookThrough.view?.throughGap ? "Look through the gap" : "Look across the axis"}
        </button>
      )}
    </div>
  );
}
