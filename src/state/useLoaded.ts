import { useLayoutEffect, useState } from "react";
import { loadedNow, loadOnce } from "./onDemand.ts";

export interface Loading<T> {
  readonly value?: T;
  /** Why the last try failed. */
  readonly error?: unknown;
  readonly retry: () => void;
}

/**
 * Code that is loaded on demand. React's `lazy` would keep a failure for good, and a server that renders to a string
 * cannot wait for it. This tries again on `retry`, on each mount, and when the browser comes back online.
 */
export function useLoaded<T>(load: () => Promise<T>): Loading<T> {
  const [state, setState] = useState<{ load: object; value?: T; error?: unknown }>();
  const [tries, setTries] = useState(0);
  const retry = (): void => setTries((count) => count + 1);
  const { value, error } = state?.load === load ? state : {};

  useLayoutEffect(() => {
    const stop = new AbortController();
    const succeed = (result: T): void => {
      if (!stop.signal.aborted) setState({ load, value: result });
    };
    const fail = (cause: unknown): void => {
      if (!stop.signal.aborted) setState({ load, error: cause });
      addEventListener("online", () => setTries((count) => count + 1), { signal: stop.signal });
    };
    const known = loadedNow(load);
    if (known) succeed(known);
    else loadOnce(load).then(succeed, fail);
    return () => stop.abort();
  }, [load, tries]);
  return { value, error, retry };
}
