import { useSyncExternalStore } from "react";
import { watchStorage } from "./localStorage.ts";
import { readWork, writeWork, type Work } from "./work.ts";

/** A challenge has no strict level. */
export type Level = "done" | "strict";

/** Remembers the best level reached, where the browser allows it. */
export function markDone(work: Work, name: string, level: Level = "done"): void {
  if (readWork("done", work, name) !== "strict") writeWork("done", work, name, level);
}

/** A server has no storage, so hydration starts from nothing done. */
export function useDone(work: Work, name: string): Level | undefined {
  const level = useSyncExternalStore(
    watchStorage,
    () => readWork("done", work, name),
    () => null,
  );
  return level === "done" || level === "strict" ? level : undefined;
}

export const useCountDone = (work: Work, names: readonly string[]): number =>
  useSyncExternalStore(
    watchStorage,
    () => names.filter((name) => readWork("done", work, name) !== null).length,
    () => 0,
  );
