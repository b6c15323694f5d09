"use client";
import type { ReactNode } from "react";
import { messageOf } from "../../drawing/problems.ts";
import { Themed } from "../../drawing/Themed.tsx";
import { asAlert, Contained } from "../../figure/Boundary.tsx";
import { quote } from "../../geometry/fields.ts";
import { TASKS, type ExerciseName } from "./catalogue/tasks.ts";
import { readTask, type ExerciseTask } from "./readTask.ts";
import { IN_ENGLISH } from "./Sentences.tsx";
import { Workbench, type ExerciseResult, type WorkbenchProps } from "./Workbench.tsx";

/** Give it either a `name` or a `task`. */
export interface ExerciseProps {
  /** Which test the learner writes: the name of its lesson, such as `"obb-obb"`. */
  name?: ExerciseName | (string & {});
  /** A task of your own, on any pair of convex kinds. */
  task?: ExerciseTask;
  /** `false`, for homework, shows no solution, and no listing in the explanation. */
  reveal?: boolean;
  /** Follows each Run that is not stopped. */
  onResult?: (result: ExerciseResult) => void;
}

function chosen({ name, task }: ExerciseProps): WorkbenchProps {
  if (task !== undefined) {
    if (name !== undefined) throw new Error("<Exercise>: give it a name or a task, not both.");
    // An author's words are in the language of the page.
    return { work: "task", task: readTask(task), name: task.name, language: {} };
  }
  if (name !== undefined && Object.hasOwn(TASKS, name))
    return { work: "exercise", task: TASKS[name as ExerciseName], name, language: IN_ENGLISH };
  const known = Object.keys(TASKS).join(", ");
  throw new Error(`<Exercise>: there is no exercise named ${quote(name)}. The exercises are: ${known}.`);
}

/** An editor in which a learner writes an intersection test, and sees the scene that breaks it. */
export function Exercise(props: ExerciseProps): ReactNode {
  let bench: WorkbenchProps;
  try {
    bench = chosen(props);
  } catch (error) {
    return <Themed className="tangency-exercise">{asAlert(messageOf(error))}</Themed>;
  }
  // By value, so that a task written in place does not start afresh on every render.
  const key = JSON.stringify([
    bench.work,
    bench.name,
    bench.task.names,
    bench.task.sample,
    bench.task.query,
    bench.task.move,
  ]);
  return (
    <Contained className="tangency-exercise">
      <Workbench key={key} {...bench} reveal={props.reveal} onResult={props.onResult} />
    </Contained>
  );
}
