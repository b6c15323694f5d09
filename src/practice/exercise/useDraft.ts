import { useState, useSyncExternalStore } from "react";

export interface Draft {
  readonly code: string;
  /** False once the browser has refused to store an edit. */
  readonly isSaved: boolean;
  readonly edit: (code: string) => void;
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, code: string | null): boolean {
  try {
    if (code === null) localStorage.removeItem(key);
    else localStorage.setItem(key, code);
    return true;
  } catch {
    return false;
  }
}

const never = (): (() => void) => () => {};

/** The learner's code, kept across reloads where the browser allows it. */
export function useDraft(name: string, starter: string): Draft {
  const key = `tangency:exercise:${name}`;
  // A server has no storage, so hydration starts from the starter code.
  const stored = useSyncExternalStore(
    never,
    () => read(key),
    () => null,
  );
  const [edited, setEdited] = useState<{ code: string; isSaved: boolean }>();
  return {
    ...(edited ?? { code: stored ?? starter, isSaved: true }),
    edit: (code) => setEdited({ code, isSaved: write(key, code === starter ? null : code) }),
  };
}
