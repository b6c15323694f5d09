import { memo, useLayoutEffect, useState, type ReactNode } from "react";
import { Marks } from "../../annotations/Marks.tsx";
import { explain } from "../../explain/explain.ts";
import { Explanation } from "../../figure/explanation/Explanation.tsx";
import type { Method } from "../../figure/explanation/props.ts";
import { Figure } from "../../figure/Figure.tsx";
import { Sweep } from "../../figure/sweep/Sweep.tsx";
import { useMessages } from "../../messages/useMessages.tsx";
import { useShape } from "../../scene/hooks.ts";
import { DynamicShape } from "../../shapes/DynamicShape.tsx";
import { answerMarks } from "../answers/answerMarks.ts";
import { resized, rightAnswer } from "../answers/answers.ts";
import { Fault } from "../sandbox/faults.ts";
import type { Pair, Setting } from "../search/scene.ts";
import { useTrace } from "../useTrace.tsx";
import { Button } from "./Button.tsx";
import { cameraFor } from "./cameraFor.ts";
import type { Trial } from "./Runner.ts";
import { kindsOf, queryOf, type Task } from "./task.ts";
import type { Staged } from "./useAttempts.ts";
import { EXERCISE } from "./words.ts";

interface SceneFigureProps {
  task: Task;
  staged: Staged;
  current: Setting;
  /** What the code made of the scene as it now is, if it has been asked. */
  trial: Trial | undefined;
  /** Whether the explanation may show its listing. */
  reveal: boolean;
  onMove: (pair: Pair) => void;
}

/** Reports the shapes however they change: by a drag, by typed numbers or by Reset. */
function Watcher({ task, onMove }: Pick<SceneFigureProps, "task" | "onMove">): null {
  const [kindA, kindB] = kindsOf(task);
  const [a, b] = [useShape(task.names[0], kindA), useShape(task.names[1], kindB)];
  useLayoutEffect(() => {
    if (a && b) onMove([a, b]);
  }, [a, b, onMove]);
  return null;
}

const withoutCode: Method = (a, b, options) => ({ ...explain(a, b, options), code: "" });

/** The pair, draggable, with both answers and what the code drew. The explanation gives the method away, so it comes only with a failing scene. */
export const SceneFigure = memo(function SceneFigure(props: SceneFigureProps): ReactNode {
  const { task, staged, current, trial, reveal, onMove } = props;
  const { names, title } = task;
  const { figure: words, answers } = useMessages(EXERCISE);
  const query = queryOf(task);
  const { move } = staged.setting;
  const { drawing, yours } = trial ?? {};
  const trace = useTrace(drawing?.trace);
  const given =
    yours === undefined || yours instanceof Fault || !trial?.flaw
      ? null
      : resized(yours, 10 ** -current.exponent);
  const marks = [
    ...answerMarks(current, rightAnswer(query, current), "gap", answers.right.text()),
    ...answerMarks(current, given, "hit", answers.yours.text()),
    ...(drawing?.marks ?? []),
    ...trace.marks,
  ];
  // The textbook's marks would cover these, so the two take turns.
  const hasOwn = query !== "intersects" || marks.length > 0 || trace.controls !== undefined;
  const mayExplain = staged.isFailure && (reveal || !move);
  const [isAsked, ask] = useState(false);
  const explains = mayExplain && (isAsked || !hasOwn);
  return (
    <>
      <Figure
        key={staged.key}
        description={(staged.isFailure ? words.failure : words.sample).text({ title })}
        height={340}
        camera={cameraFor(staged.setting)}
        marks={!hasOwn}
        panel={
          <>
            <Watcher task={task} onMove={onMove} />
            {!explains && trace.controls}
          </>
        }
      >
        {staged.setting.pair.map((shape, i) => (
          <DynamicShape key={names[i]} shape={shape} id={names[i]} label={names[i]} draggable />
        ))}
        {move && <Sweep between={names} move={move} steps={explains} />}
        {explains ? (
          !move && <Explanation between={names} method={reveal ? undefined : withoutCode} />
        ) : (
          <Marks marks={marks} />
        )}
      </Figure>
      {mayExplain && hasOwn && (
        <Button message={words.textbook} aria-pressed={isAsked} onClick={() => ask(!isAsked)} />
      )}
    </>
  );
});
