/** Long work awaits this often, with the share that it has done. It rejects once the work is no longer wanted. */
export type Pause = (share: number) => Promise<void>;

const SLICE_MS = 40;

/** Lets the page have its turn, and hear of the progress, whenever the work has run for a slice of time. */
export function pacer(signal: AbortSignal, onProgress: (share: number) => void): Pause {
  let since = performance.now();
  return async (share) => {
    signal.throwIfAborted();
    if (performance.now() - since < SLICE_MS) return;
    onProgress(share);
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    since = performance.now();
  };
}

/** For a part of the work, which runs from the share `from` to the share `to`. */
export const between =
  (pause: Pause, from: number, to: number): Pause =>
  (share) =>
    pause(from + share * (to - from));

export const percent = (share: number): string => `${Math.floor(100 * share)}%`;
