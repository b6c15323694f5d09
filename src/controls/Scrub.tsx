import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { SHIFT_STEPS } from "../interaction/keyboardEdit.ts";
import { useMessages } from "../messages/useMessages.tsx";
import { decimalsOf, defaultStep, problemWith, shown, STEP_PIXELS, stepped, type Range } from "./range.ts";
import { CONTROLS } from "./words.ts";

export interface ScrubProps {
  value: number;
  /** Gets each new value. */
  onChange: (value: number) => void;
  /** By default there is no least value. */
  min?: number;
  /** By default there is no greatest value. */
  max?: number;
  /** By default a power of ten, at most a tenth of the range, or 0.1 where that has no end. */
  step?: number;
  /** What the number is, for screen readers. */
  label?: string;
}

const KEYS = new Map([
  ["ArrowRight", 1],
  ["ArrowUp", 1],
  ["ArrowLeft", -1],
  ["ArrowDown", -1],
  ["PageUp", 10],
  ["PageDown", -10],
]);
/** A range of many steps is crossed within a drag this long. */
const RANGE_PIXELS = 320;

const finite = (end: number): number | undefined => (Number.isFinite(end) ? end : undefined);

/** Room for the longest value, so that the sentence does not reflow in a drag. */
function digitsFor({ value, min, max, step }: Range): number {
  const wholes = [value, finite(min) ?? value, finite(max) ?? value].map((each) => each.toFixed(0).length);
  const decimals = decimalsOf(step);
  return Math.max(...wholes) + (decimals && decimals + 0.5);
}

/** A number in a sentence, which the reader drags sideways or changes with the arrow keys. */
export function Scrub(props: ScrubProps): ReactNode {
  const { value, onChange, label, min = -Infinity, max = Infinity, step = defaultStep(min, max) } = props;
  const words = useMessages(CONTROLS);
  const held = useRef<{ x: number; value: number }>(null);
  const range = { value, min, max, step };
  const problem = problemWith(range, onChange, true);
  if (problem) return <span role="alert" className="tangency-bad-control">{`<Scrub>: ${problem}`}</span>;

  const bounded = Number.isFinite(max - min);
  const change = (next: number): void => {
    if (next !== value) onChange(next);
  };

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    held.current = { x: event.clientX, value };
    if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
  };
  const move = ({ clientX }: PointerEvent): void => {
    if (!held.current) return;
    const pixels = bounded ? Math.min(STEP_PIXELS, (RANGE_PIXELS * step) / (max - min)) : STEP_PIXELS;
    const steps = Math.round((clientX - held.current.x) / (pixels || STEP_PIXELS));
    change(stepped({ ...range, value: held.current.value }, steps));
  };
  const release = (): void => void (held.current = null);

  const type = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const steps = KEYS.get(event.key);
    const end = event.key === "Home" ? finite(min) : event.key === "End" ? finite(max) : undefined;
    const next = steps ? stepped(range, steps * (event.shiftKey ? SHIFT_STEPS : 1)) : end;
    if (next === undefined) return;
    // A slide deck would turn its page on the same keys.
    event.preventDefault();
    event.stopPropagation();
    change(next);
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- both of its roles are interactive
    <span
      className="tangency-scrub"
      // A slider with no ends would be announced as running from 0 to 100.
      role={bounded ? "slider" : "spinbutton"}
      tabIndex={0}
      dir="ltr"
      {...(label === undefined ? words.scrub.label() : { "aria-label": label })}
      aria-valuenow={value}
      aria-valuemin={finite(min)}
      aria-valuemax={finite(max)}
      title={words.scrubHelp.text()}
      style={{ minWidth: `${digitsFor(range)}ch` }}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={type}
    >
      {shown(value, step)}
    </span>
  );
}
