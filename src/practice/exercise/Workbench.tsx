import { useId, useState, useSyncExternalStore, type ReactNode } from "react";
import { Themed } from "../../drawing/Themed.tsx";
import { download } from "../../files/download.ts";
import type { Language } from "../../messages/locale.ts";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import { markDone, useDone } from "../../storage/progress.ts";
import { Fault } from "../sandbox/faults.ts";
import { Button } from "./Button.tsx";
import { Comparison } from "./Comparison.tsx";
import { domainOf } from "./domain.ts";
import { Draft } from "./Draft.ts";
import { Editor } from "../../editor/Editor.tsx";
import { casesFileName, exportCases } from "./exportCases.ts";
import { Help } from "./Help.tsx";
import { Outcome } from "./Outcome.tsx";
import { isPass } from "./outcomeWords.ts";
import { SceneFigure } from "./SceneFigure.tsx";
import { Sentences } from "./Sentences.tsx";
import { kindsOf, queryOf, starterOf, type Task } from "./task.ts";
import { sameSetting, useAttempts, type Attempt } from "./useAttempts.ts";
import { EXERCISE } from "./words.ts";

export interface ExerciseResult {
  readonly passed: boolean;
  /** Whether Strict was on. */
  readonly strict: boolean;
  /** What was run, as the learner typed it. */
  readonly code: string;
}

export interface WorkbenchProps {
  work: "exercise" | "task";
  name: string;
  task: Task;
  /** That of the task's own text. */
  language: Language;
  reveal?: boolean;
  onResult?: (result: ExerciseResult) => void;
}

function faultyLineOf({ grade, shown }: Attempt): number | undefined {
  const answer = grade.result === "fault" ? grade.fault : shown?.yours;
  return answer instanceof Fault ? answer.values.line : undefined;
}

export function Workbench({
  work,
  name,
  task,
  language,
  reveal = true,
  onResult,
}: WorkbenchProps): ReactNode {
  const words = useMessages(EXERCISE);
  const titleId = useId();
  const [draft] = useState(() => new Draft(work, name, starterOf(task)));
  const { code, notice } = useSyncExternalStore(draft.subscribe, draft.get, draft.initial);
  const [strict, setStrict] = useState(false);
  const done = useDone(work, name);
  const attempts = useAttempts(task, (finished) => {
    const passed = isPass(finished);
    if (passed) markDone(work, name, finished.strict ? "strict" : "done");
    onResult?.({ passed, strict: finished.strict, code: finished.code });
  });
  const { attempt, staged, current, isRunning } = attempts;
  const trial = attempt?.shown && sameSetting(attempt.shown.setting, current) ? attempt.shown : undefined;
  // From the draft, because the last keystroke may not have been rendered yet.
  const run = (): void => attempts.run(draft.get().code, strict);
  const saveCases = (): void =>
    download(
      new Blob([exportCases(name, task, strict)], { type: "application/json" }),
      casesFileName(name, strict),
    );

  return (
    <Themed className="tangency-exercise" role="group" aria-labelledby={titleId}>
      <div className="tangency-exercise-head">
        <div className="tangency-exercise-heading">
          <span id={titleId} className="tangency-exercise-title" {...language}>
            {task.title}
          </span>
          {done && (
            <span className="tangency-exercise-done">
              <span aria-hidden="true">✓ </span>
              <Say message={done === "strict" ? words.doneStrict : words.done} />
            </span>
          )}
        </div>
        <div>
          <span {...language}>{task.question}</span> <Say message={words.write} />
        </div>
        <div className="tangency-exercise-note">
          <Sentences of={[...domainOf(kindsOf(task), queryOf(task), strict, words), [words.draw]]} />
        </div>
      </div>
      <div className="tangency-exercise-body" data-failure={staged.isFailure ? "" : undefined}>
        <div className="tangency-exercise-work">
          <Editor
            code={code}
            label={words.editor.label.label({ title: task.title })}
            language={words.editor.languages}
            keys={words.editor.keys}
            fault={attempt?.code === code ? faultyLineOf(attempt) : undefined}
            onEdit={draft.edit}
            onRun={run}
          />
          <div className="tangency-exercise-row">
            <Button message={words.run} className="tangency-button tangency-run" onClick={run} />
            <label className="tangency-exercise-strict">
              <input type="checkbox" checked={strict} onChange={(event) => setStrict(event.target.checked)} />
              <Say message={words.strict} />
            </label>
            <Button message={words.startOver} onClick={() => draft.edit(starterOf(task))} />
          </div>
          {notice && (
            <div role="alert" className="tangency-exercise-note">
              <Say message={words.editor[notice]} />
            </div>
          )}
          <Outcome
            task={task}
            attempts={attempts}
            isDated={attempt?.code !== code || attempt.strict !== strict}
          />
          {isRunning && <Button message={words.stop} onClick={attempts.stop} />}
          <Help task={reveal ? task : { ...task, solution: "" }} language={language}>
            <Button message={words.exportCases} onClick={saveCases} />
          </Help>
        </div>
        <div className="tangency-exercise-scene">
          <Comparison attempt={attempt} query={queryOf(task)} current={current} code={code} />
          <SceneFigure
            task={task}
            staged={staged}
            current={current}
            trial={trial}
            reveal={reveal}
            onMove={attempts.onMove}
          />
        </div>
      </div>
    </Themed>
  );
}
