// What the learner has done. Each piece of work has a key of its own, so that two tabs never undo each other.
import { useSyncExternalStore } from "react";
import { readStored, useStored, watchStorage, writeStored } from "./localStorage.ts";

/** A challenge goes by its lesson's name, and an exercise by its task's. */
export type Work = "challenge" | "exercise";

/** Only an exercise can be done at the strict level. */
export type Level = "done" | "strict";

const keyOf = (work: Work, name: string): string => `tangency:done:${work}:${name}`;

/** Remembers the best level reached, where the browser allows it. */
export function markDone(work: Work, name: string, level: Level = "done"): void {
  if (readStored(keyOf(work, name)) !== "strict") writeStored(keyOf(work, name), level);
}

export function useDone(work: Work, name: string): Level | undefined {
  const level = useStored(keyOf(work, name));
  return level === "done" || level === "strict" ? level : undefined;
}

export const useCountDone = (work: Work, names: readonly string[]): number =>
  useSyncExternalStore(
    watchStorage,
    () => names.filter((name) => readStored(keyOf(work, name)) !== null).length,
    () => 0,
  );
