import type { ReactNode } from "react";
import { defaultStep, problemWith, shown } from "./range.ts";

export interface SliderProps {
  /** What the number is. */
  label: ReactNode;
  value: number;
  /** Gets each new value. */
  onChange: (value: number) => void;
  /** Gets the last value, once a drag or a key press has ended. */
  onChangeEnd?: (value: number) => void;
  /** By default 0. */
  min?: number;
  /** By default 1. */
  max?: number;
  /** By default a power of ten, at most a tenth of the range. */
  step?: number;
}

/** A labelled slider that shows its number. */
export function Slider(props: SliderProps): ReactNode {
  const { label, value, onChange, onChangeEnd, min = 0, max = 1, step = defaultStep(min, max) } = props;
  const problem = problemWith({ value, min, max, step }, onChange, false);
  if (problem) return <span role="alert" className="tangency-bad-control">{`<Slider>: ${problem}`}</span>;

  // React's onChange is the input event. The input's own change event is the end of a gesture.
  const hearEnd = (input: HTMLInputElement): (() => void) => {
    const end = (): void => onChangeEnd?.(input.valueAsNumber);
    input.addEventListener("change", end);
    return () => input.removeEventListener("change", end);
  };

  return (
    <label className="tangency-slider">
      <span>{label}</span>
      <input
        ref={hearEnd}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <bdi dir="ltr" aria-hidden="true">
        {shown(value, step)}
      </bdi>
    </label>
  );
}
