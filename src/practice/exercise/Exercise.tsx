"use client";
import { useId, useState, type ReactNode } from "react";
import { Themed } from "../../drawing/Themed.tsx";
import { asAlert } from "../../figure/Boundary.tsx";
import { download } from "../../figure/savePicture.ts";
import { quote } from "../../geometry/fields.ts";
import { Fault } from "../sandbox/faults.ts";
import { TASKS, type ExerciseName } from "./catalogue/tasks.ts";
import { Comparison } from "./Comparison.tsx";
import { Editor } from "./Editor.tsx";
import { exportCases } from "./exportCases.ts";
import { Help } from "./Help.tsx";
import { Outcome } from "./Outcome.tsx";
import { SceneFigure } from "./SceneFigure.tsx";
import { domainOf, starterOf } from "./task.ts";
import { useAttempts, type Attempt } from "./useAttempts.ts";
import { useDraft } from "./useDraft.ts";

export interface ExerciseProps {
  /** Which test the learner writes: the name of its lesson, such as `"obb-obb"`. */
  name: ExerciseName | (string & {});
}

/** An editor in which a learner writes an intersection test, and sees the scene that breaks it. */
export function Exercise({ name }: ExerciseProps): ReactNode {
  if (Object.hasOwn(TASKS, name)) return <Workbench key={name} name={name as ExerciseName} />;
  const known = Object.keys(TASKS).join(", ");
  return (
    <Themed className="tangency-exercise">
      {asAlert(`<Exercise>: there is no exercise named ${quote(name)}. The exercises are: ${known}.`)}
    </Themed>
  );
}

function faultyLineOf({ grade, shown }: Attempt): number | undefined {
  const answer = grade.result === "fault" ? grade.fault : shown?.yours;
  return answer instanceof Fault ? answer.line : undefined;
}

function Workbench({ name }: { name: ExerciseName }): ReactNode {
  const task = TASKS[name];
  const starter = starterOf(task);
  const titleId = useId();
  const { code, isSaved, edit } = useDraft(name, starter);
  const [strict, setStrict] = useState(false);
  const attempts = useAttempts(task);
  const { attempt, staged, current, isRunning } = attempts;
  const run = (): void => attempts.run(code, strict);
  const saveCases = (): void =>
    download(new Blob([exportCases(name, task, strict)], { type: "application/json" }), `${name}-cases.json`);

  return (
    <Themed className="tangency-exercise" role="group" aria-labelledby={titleId}>
      <div className="tangency-exercise-head">
        <div id={titleId} className="tangency-exercise-title">
          {task.title}
        </div>
        <div>{task.question} Write the function that says so.</div>
        <div className="tangency-exercise-note">{domainOf(task, strict)}</div>
      </div>
      <div className="tangency-exercise-body" data-failure={staged.isFailure ? "" : undefined}>
        <div className="tangency-exercise-work">
          <Editor
            code={code}
            label={`Your code for ${task.title}`}
            faultyLine={attempt?.code === code ? faultyLineOf(attempt) : undefined}
            onEdit={edit}
            onRun={run}
          />
          <div className="tangency-exercise-row">
            <button type="button" className="tangency-button tangency-run" onClick={run}>
              Run
            </button>
            <label className="tangency-exercise-strict">
              <input type="checkbox" checked={strict} onChange={(event) => setStrict(event.target.checked)} />
              Strict
            </label>
            <button type="button" className="tangency-button" onClick={() => edit(starter)}>
              Start over
            </button>
          </div>
          {!isSaved && (
            <div role="alert" className="tangency-exercise-note">
              This browser is not saving your draft: its storage is blocked or full. Copy your code before you
              leave.
            </div>
          )}
          <Outcome
            task={task}
            attempts={attempts}
            isDated={attempt?.code !== code || attempt.strict !== strict}
          />
          {isRunning && (
            <button type="button" className="tangency-button" onClick={attempts.stop}>
              Stop
            </button>
          )}
          <Help task={task}>
            <button type="button" className="tangency-button" onClick={saveCases}>
              Export cases
            </button>
          </Help>
        </div>
        <div className="tangency-exercise-scene">
          <Comparison attempt={attempt} current={current} code={code} />
          <SceneFigure task={task} staged={staged} onMove={attempts.onMove} />
        </div>
      </div>
    </Themed>
  );
}
