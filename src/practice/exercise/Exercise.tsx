"use client";
import { useContext, type ReactNode } from "react";
import { messageOf } from "../../drawing/problems.ts";
import { Themed } from "../../drawing/Themed.tsx";
import { asAlert, Contained } from "../../figure/Boundary.tsx";
import { quote } from "../../geometry/fields.ts";
import type { Locale } from "../../messages/locale.ts";
import { languageOfPhrases, phrase } from "../../messages/phrases.ts";
import { MessagesContext } from "../../messages/useMessages.tsx";
import { WithPhrases } from "../../messages/WithPhrases.tsx";
import { ko } from "./catalogue/ko.ts";
import { TASKS, type ExerciseName } from "./catalogue/tasks.ts";
import { readTask, type ExerciseTask } from "./readTask.ts";
import type { Task } from "./task.ts";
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

function translated(task: Task, set: Locale): Task {
  const say = (english: string): string => phrase(set, english).text();
  const { title, question, hints, strictGap } = task;
  return {
    ...task,
    title: say(title),
    question: say(question),
    hints: hints.map(say),
    strictGap: strictGap && say(strictGap),
  };
}

function chosen({ name, task }: ExerciseProps, set: Locale): WorkbenchProps {
  if (task !== undefined) {
    if (name !== undefined) throw new Error("<Exercise>: give it a name or a task, not both.");
    // An author's words are in the language of the page.
    return { work: "task", task: readTask(task), name: task.name, language: {} };
  }
  if (name !== undefined && Object.hasOwn(TASKS, name))
    return {
      work: "exercise",
      task: translated(TASKS[name as ExerciseName], set),
      name,
      language: languageOfPhrases(set),
    };
  const known = Object.keys(TASKS).join(", ");
  throw new Error(`<Exercise>: there is no exercise named ${quote(name)}. The exercises are: ${known}.`);
}

/** An editor in which a learner writes an intersection test, and sees the scene that breaks it. */
export function Exercise(props: ExerciseProps): ReactNode {
  return (
    <WithPhrases translations={{ ko }}>
      <Chosen {...props} />
    </WithPhrases>
  );
}

function Chosen(props: ExerciseProps): ReactNode {
  const set = useContext(MessagesContext);
  let bench: WorkbenchProps;
  try {
    bench = chosen(props, set);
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
