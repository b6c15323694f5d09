import { useLayoutEffect, useRef, useState } from "react";
import { useStable } from "../scene/sameData.ts";
import type { SceneProps, Values } from "./types.ts";

/** The reader's values over the given ones. A given value that changes overrides just itself. */
export function useValues(given: Values, onSettle?: (values: Values) => void): [Values, SceneProps["set"]] {
  const stable = useStable(given);
  const [state, setState] = useState({ given: stable, values: stable });
  let { values } = state;
  if (state.given !== stable) {
    const changed = Object.entries(stable).filter(([name, value]) => state.given[name] !== value);
    values = { ...values, ...Object.fromEntries(changed) };
    setState({ given: stable, values });
  }

  const latest = useRef({ values, onSettle });
  useLayoutEffect(() => void (latest.current = { values, onSettle }));
  const [set] = useState((): SceneProps["set"] => (changes, ongoing) => {
    latest.current.values = { ...latest.current.values, ...changes };
    setState((last) => ({ ...last, values: { ...last.values, ...changes } }));
    if (!ongoing) latest.current.onSettle?.(latest.current.values);
  });
  return [values, set];
}
