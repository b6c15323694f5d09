import { useLayoutEffect, useState } from "react";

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

/** The learner's code, kept across reloads where the browser allows it. */
export function useDraft(name: string, starter: string): Draft {
  const key = `tangency:exercise:${name}`;
  const [draft, setDraft] = useState({ code: starter, isSaved: true });
  // After mounting, so that the first render matches the server's.
  useLayoutEffect(() => setDraft({ code: read(key) ?? starter, isSaved: true }), [key, starter]);
  return {
    ...draft,
    edit: (code) => setDraft({ code, isSaved: write(key, code === starter ? null : code) }),
  };
}
