// For lessons whose motion is worked out in advance, and then looked at one frame at a time.
import { clamp } from "../../vector.ts";
import type { Dial, LessonState, Preset } from "../frame/index.ts";

export interface Timeline<T> {
  readonly frames: readonly T[];
  /** The index of the one that is called frame 0. */
  readonly zero: number;
  readonly seconds: number;
}

/** The dials that only choose what to look at. */
export const viewDials = (
  frame: number,
  min: number,
  max: number,
  contacts?: number,
): Record<string, Dial> => ({
  frame: { label: "Frame", value: frame, min, max, step: 1 },
  ...(contacts && { contact: { label: "Contact", value: 1, min: 1, max: contacts, step: 1 } }),
});

export const indexIn = ({ frames, zero }: Timeline<unknown>, scene: LessonState): number =>
  clamp(zero + scene.dial("frame"), 0, frames.length - 1);

export const frameIn = <T>(timeline: Timeline<T>, scene: LessonState): T =>
  timeline.frames[indexIn(timeline, scene)]!;

/** The contact that is looked at, of a frame's. */
export const chosenOf = <T>(contacts: readonly T[], scene: LessonState): T | undefined =>
  contacts[scene.dial("contact") - 1] ?? contacts.at(-1);

/** Works a run out again only when something has changed that it depends on. */
export function perRun<T>(work: (scene: LessonState) => T): (scene: LessonState) => T {
  const kept = new WeakMap<Preset, { key: string; run: T }>();
  return (scene) => {
    const key = JSON.stringify({ ...scene.values, frame: 0, contact: 0 });
    if (kept.get(scene.preset)?.key !== key) kept.set(scene.preset, { key, run: work(scene) });
    return kept.get(scene.preset)!.run;
  };
}
