import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { sameData } from "../../state/sameData.ts";
import { SEED } from "../search/findCounterexample.ts";
import type { Pair, Setting } from "../search/scene.ts";
import { grade, type Grade } from "./grade.ts";
import type { Trial } from "./Runner.ts";
import { kindsOf, queryOf, type Task } from "./task.ts";

/** One press of Run, and what came of it. */
export interface Attempt {
  readonly code: string;
  readonly strict: boolean;
  readonly grade: Grade;
  /** The trial of the scene that the figure was left with. */
  readonly shown?: Trial;
  /** Whether the learner had moved the shapes before pressing Run. */
  readonly wasMoved: boolean;
}

/** The scene that the figure starts from, and goes back to on Reset. A new `key` means a new figure. */
export interface Staged {
  readonly key: number;
  readonly setting: Setting;
  readonly isFailure: boolean;
}

export interface Attempts {
  readonly attempt: Attempt | undefined;
  readonly staged: Staged;
  /** The scene as the learner has it now. */
  readonly current: Setting;
  readonly isRunning: boolean;
  readonly onMove: (pair: Pair) => void;
  readonly run: (code: string, strict: boolean) => void;
  readonly stop: () => void;
  readonly showFailure: () => void;
}

export const sameSetting = (p: Setting, q: Setting): boolean =>
  p.exponent === q.exponent && sameData([p.pair, p.move], [q.pair, q.move]);

export function useAttempts(task: Task, onFinish: (attempt: Attempt) => void): Attempts {
  const [staged, setStaged] = useState<Staged>({
    key: 0,
    setting: { pair: task.sample, move: task.move, exponent: 0 },
    isFailure: false,
  });
  const [pair, onMove] = useState(task.sample);
  const [attempt, setAttempt] = useState<Attempt>();
  const [isRunning, setRunning] = useState(false);
  const running = useRef<AbortController>(null);
  const current = { pair, move: staged.setting.move, exponent: staged.setting.exponent };
  useEffect(() => () => running.current?.abort(), []);
  // A Run outlasts the render that began it.
  const report = useRef(onFinish);
  useLayoutEffect(() => {
    report.current = onFinish;
  });

  function stage({ setting }: Trial): void {
    setStaged(({ key }) => ({ key: key + 1, setting, isFailure: true }));
    onMove(setting.pair);
  }

  function finish(code: string, strict: boolean, result: Grade): void {
    const wasMoved = !sameSetting(current, staged.setting);
    let shown = result.result === "fault" ? undefined : result.onScreen;
    if (result.result === "fail") {
      // Running the same code again is a question about the scene on screen, which therefore stays.
      const isRepeat = staged.isFailure && attempt?.code === code && attempt.strict === strict;
      const isOnScreen = staged.isFailure && sameSetting(current, result.failing.setting);
      if (!isOnScreen && !(isRepeat && wasMoved)) stage((shown = result.failing));
    }
    const finished = { code, strict, grade: result, shown, wasMoved };
    setAttempt(finished);
    setRunning(false);
    report.current(finished);
  }

  function run(code: string, strict: boolean): void {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    setRunning(true);
    void grade(
      code,
      { kinds: kindsOf(task), query: queryOf(task), strict, seed: SEED },
      current,
      signal,
    ).then((result) => signal.aborted || finish(code, strict, result));
  }

  function stop(): void {
    running.current?.abort();
    setRunning(false);
  }

  function showFailure(): void {
    if (attempt?.grade.result !== "fail") return;
    stage(attempt.grade.failing);
    setAttempt({ ...attempt, shown: attempt.grade.failing, wasMoved: false });
  }

  return { attempt, staged, current, isRunning, onMove, run, stop, showFailure };
}
