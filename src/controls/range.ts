import { quote } from "../geometry/fields.ts";
import { tidySum } from "../interaction/spelling.ts";

/** How far a number is dragged for one step. */
export const STEP_PIXELS = 8;

/** A number that the reader can change, and how far. */
export interface Range {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** What is wrong with a control's props, or `null`. Only an `open` range may have an infinite end. */
export function problemWith(
  { value, min, max, step }: Range,
  onChange: unknown,
  open: boolean,
): string | null {
  if (!Number.isFinite(value)) return `value must be a finite number, but is ${quote(value)}.`;
  for (const [name, end] of Object.entries({ min, max })) {
    if (!Number.isFinite(end) && !(open && (end === Infinity || end === -Infinity)))
      return `${name} must be a finite number, but is ${quote(end)}.`;
  }
  if (min > max) return `min must be at most max, but ${min} is more than ${max}.`;
  if (!Number.isFinite(step) || step <= 0) return `step must be a positive number, but is ${quote(step)}.`;
  return typeof onChange === "function" ? null : `onChange must be a function, but is ${quote(onChange)}.`;
}

/** The power of ten that crosses a range in 10 to 100 steps, or 0.1 where it has no width to go by. */
export function defaultStep(min: number, max: number): number {
  const width = max - min;
  return width > 0 && width < Infinity ? Number(`1e${Math.ceil(Math.log10(width)) - 2}`) : 0.1;
}

/** The value so many steps on, within the range. */
export const stepped = ({ value, min, max, step }: Range, steps: number): number =>
  Math.min(max, Math.max(min, tidySum(value, steps * step)));

/** Enough to tell any two steps apart, even of a third. */
export function decimalsOf(step: number): number {
  const [digits, exponent] = Number(step.toPrecision(3)).toExponential().split("e");
  return Math.min(100, Math.max(0, digits!.replace(".", "").length - 1 - Number(exponent)));
}

/** A value that lies between two steps keeps two decimals, as numbers elsewhere do. */
export const shown = (value: number, step: number): string =>
  String(Number(value.toFixed(Math.max(2, decimalsOf(step))))).replaceAll("-", "−");
