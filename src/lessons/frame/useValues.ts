import { useLayoutEffect, useRef, useState } from "react";
import { sameData, useStable } from "../../state/sameData.ts";
import type { LessonStateProps, Values } from "./types.ts";

interface State {
  readonly given: Values;
  readonly values: Values;
  readonly undragged: Values;
  /** What `onSettle` was told, and has not yet given back. */
  readonly sent: readonly Values[];
}

function receive(state: State, given: Values): State {
  // Our own values come back late, when the reader may have moved on: they must not undo that.
  const echo = state.sent.findIndex((values) => sameData(values, given));
  if (echo >= 0) return { ...state, given, sent: state.sent.slice(echo + 1) };
  const changed = Object.entries(given).filter(([name, value]) => state.given[name] !== value);
  const values = { ...state.values, ...Object.fromEntries(changed) };
  return { given, values, undragged: values, sent: [] };
}

interface Restart {
  /** The values as they were when one was last given. */
  readonly undragged: Values;
  /** Sets the values as if they had been given. */
  readonly restart: (values: Values) => void;
}

/** The reader's values over the given ones. A given value that changes overrides just itself. */
export function useValues(
  given: Values,
  onSettle?: (values: Values) => void,
): [Values, LessonStateProps["set"], Restart] {
  const stable = useStable(given);
  const [stored, setState] = useState<State>({ given: stable, values: stable, undragged: stable, sent: [] });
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
  const restart = (start: Values): void => {
    set(start);
    setState((last) => ({ ...last, undragged: start }));
  };
  return [values, set, { undragged: state.undragged, restart }];
}
