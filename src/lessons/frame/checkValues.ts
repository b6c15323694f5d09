import { quote } from "../../geometry/fields.ts";
import type { Dial, Preset, Values } from "./types.ts";
import { valuesOf } from "./values.ts";

function problemWithDial(name: string, value: number, { min, max, step }: Dial): string | null {
  // A dial in whole steps may count things.
  const whole = Number.isInteger(step) && Number.isInteger(min);
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) return null;
  return `${name} must be a ${whole ? "whole " : ""}number from ${min} to ${max}, but is ${value}.`;
}

/** Those of the given values that the preset can take, and what is wrong with the others. */
export function checkValues(preset: Preset, given: unknown = {}): { values: Values; problems: string[] } {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    return { values: {}, problems: [`values must be an object of numbers, but is ${quote(given)}.`] };
  const known = valuesOf(preset);
  const values: Record<string, number> = {};
  const problems: string[] = [];
  const unknown: string[] = [];
  for (const [name, value] of Object.entries(given) as [string, unknown][]) {
    if (value === undefined) continue;
    if (!Object.hasOwn(known, name)) unknown.push(quote(name));
    else if (typeof value !== "number" || !Number.isFinite(value))
      problems.push(`${name} must be a finite number, but is ${quote(value)}.`);
    else {
      const dial = preset.dials?.[name];
      const problem = dial && problemWithDial(name, value, dial);
      if (problem) problems.push(problem);
      else values[name] = value;
    }
  }
  if (unknown.length > 0)
    problems.push(
      `This case has no value ${unknown.join(" or ")}. It has: ${Object.keys(known).join(", ")}.`,
    );
  return { values, problems };
}
