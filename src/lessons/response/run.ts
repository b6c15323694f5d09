import type { Timeline } from "../kit/timeline.ts";
import { moved, type Body } from "./body.ts";
import { solve, type Contact, type Frame, type Settings } from "./solver.ts";

export interface Moment extends Frame {
  /** The bodies as the frame found them. */
  readonly before: readonly Body[];
}

/** A whole run, worked out at once with a fixed step, so that it repeats exactly. */
export function simulate(
  start: readonly Body[],
  settings: Settings,
  frames: number,
  isOver?: (last: Moment) => boolean,
): Moment[] {
  const run: Moment[] = [{ before: start, ...solve(start, [], settings) }];
  while (run.length <= frames && !isOver?.(run.at(-1)!)) {
    const { bodies, contacts } = run.at(-1)!;
    const before = bodies.map((body) => moved(body, settings.seconds));
    run.push({ before, ...solve(before, contacts, settings) });
  }
  return run;
}

export type Run = Timeline<Moment>;

export const fromStart = (frames: Moment[], { seconds }: Settings): Run => ({ frames, zero: 0, seconds });

/** Counts from the first frame that has such a contact, so that a change of the start leaves that in view. */
export function fromImpact(
  frames: Moment[],
  { seconds }: Settings,
  isImpact: (contact: Contact) => boolean = () => true,
): Run {
  const first = frames.findIndex(({ contacts }) => contacts.some(isImpact));
  return { frames, zero: first < 0 ? Math.floor(frames.length / 2) : first, seconds };
}
