import type { Interval } from "../../geometry/results.ts";
import { clamp } from "../../geometry/vector.ts";
import type { Tone } from "../marks.ts";
import type { Bars } from "../types.ts";

/** An interval as a bar in a picture that shows the range `window`. */
export function spanIn(window: Interval, { min, max }: Interval, tone: Tone): Bars["spans"][number] {
  const width = window.max - window.min;
  const share = (x: number): number => (width > 0 ? clamp((x - window.min) / width, 0, 1) : 0.5);
  return { tone, from: share(min), to: share(max) };
}
