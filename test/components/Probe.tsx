import { useLayoutEffect } from "react";

/** Records each result of a hook in `log`, once per commit. */
export function Probe({ use: useValue, log }) {
  const value = useValue();
  useLayoutEffect(() => void log.push(value));
  return null;
}
