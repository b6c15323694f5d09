import { useLayoutEffect, useRef, useState } from "react";
import { sameData, useStable } from "../scene/sameData.ts";
import type { LessonStateProps, Values } from "./types.ts";

interface State {
  readonly given: Values;
  readonly values: Values;
  /** What `onSettle` was told, and has not yet given back. */
  readonly sent: readonly Values[];
}

function receive(state: State, given: Values): State {
  // Our own values come back late, when the reader may have moved on: they must not undo that.
  const echo = state.sent.findIndex((values) => sameData(values, given));
  if (echo >= 0) return { ...state, given, sent: state.sent.slice(echo + 1) };
  const changed = Object.entries(given).filter(([name, value]) => state.given[name] !== value);
  return { given, values: { ...state.values, ...Object.fromEntries(changed) }, sent: [] };
}

/** The reader's values over the given ones. A given value that changes overrides just itself. */
export function useValues(
  given: Values,
  onSettle?: (values: Values) => void,
): [Values, LessonStateProps["set"]] {
  const stable = useStable(given);
  const [stored, setState] = useState<State>({ given: stable, values: stable, sent: [] });
  const state = stored.given === stable ? stored : receive(stored, stable);
  if (state !== stored) setState(state);
  const { values } = state;

  const latest = useRef({ values, onSettle });
  useLayoutEffect(() => void (latest.current = { values, onSettle }));
  const [set] = useState((): LessonStateProps["set"] => (changes, ongoing) => {
    const next = (latest.current.values = { ...latest.current.values, ...changes });
    const tell = ongoing ? undefined : latest.current.onSettle;
    setState((last) => {
      const news = tell && !sameData(next, last.sent.at(-1) ?? last.given);
      return {
        ...last,
        values: { ...last.values, ...changes },
        sent: news ? [...last.sent, next] : last.sent,
      };
    });
    tell?.(next);
  });
  return [values, set];
}
