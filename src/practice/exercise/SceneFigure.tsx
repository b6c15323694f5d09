import { memo, useLayoutEffect, type ReactNode } from "react";
import { Explanation } from "../../figure/explanation/Explanation.tsx";
import { Figure } from "../../figure/Figure.tsx";
import { useMessages } from "../../messages/useMessages.tsx";
import { useShape } from "../../scene/hooks.ts";
import { DynamicShape } from "../../shapes/DynamicShape.tsx";
import type { Pair } from "../search/scene.ts";
import { cameraFor } from "./cameraFor.ts";
import { kindsOf, type Task } from "./task.ts";
import type { Staged } from "./useAttempts.ts";
import { EXERCISE } from "./words.ts";

interface SceneFigureProps {
  task: Task;
  staged: Staged;
  onMove: (pair: Pair) => void;
}

/** Reports the shapes however they change: by a drag, by typed numbers or by Reset. */
function Watcher({ task, onMove }: Omit<SceneFigureProps, "staged">): null {
  // Without its kind, useShape gives no hull.
  const [kindA, kindB] = kindsOf(task);
  const [a, b] = [useShape(task.names[0], kindA), useShape(task.names[1], kindB)];
  useLayoutEffect(() => {
    if (a && b) onMove([a, b]);
  }, [a, b, onMove]);
  return null;
}

/** The pair, draggable. The explanation gives the method away, so it comes only with a failing scene. */
export const SceneFigure = memo(function SceneFigure({ task, staged, onMove }: SceneFigureProps): ReactNode {
  const { names, title } = task;
  const words = useMessages(EXERCISE).figure;
  return (
    <Figure
      key={staged.key}
      description={(staged.isFailure ? words.failure : words.sample).text({ title })}
      height={340}
      camera={cameraFor(staged.setting.pair)}
      panel={<Watcher task={task} onMove={onMove} />}
    >
      {staged.setting.pair.map((shape, i) => (
        <DynamicShape key={names[i]} shape={shape} id={names[i]} label={names[i]} draggable />
      ))}
      {staged.isFailure && <Explanation between={names} />}
    </Figure>
  );
});
