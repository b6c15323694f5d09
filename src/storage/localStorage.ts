// localStorage, which a browser may block or fill, and which other tabs change too.

const listeners = new Set<() => void>();

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** `null` removes the key. Returns false where storage is blocked or full. */
export function writeStored(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    return false;
  }
  // The storage event goes only to other documents. Like it, this waits until the writer is done.
  queueMicrotask(() => listeners.forEach((listener) => listener()));
  return true;
}

export function watchStorage(listener: () => void): () => void {
  listeners.add(listener);
  // A page that comes back from the browser's history has missed its events.
  const types = ["storage", "pageshow"];
  for (const type of types) addEventListener(type, listener);
  return () => {
    listeners.delete(listener);
    for (const type of types) removeEventListener(type, listener);
  };
}
