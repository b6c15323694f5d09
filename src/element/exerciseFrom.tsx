import type { ReactNode } from "react";
import { Themed } from "../drawing/Themed.tsx";
import { asAlert } from "../figure/Boundary.tsx";
import { CONVEX_KINDS } from "../geometry/kinds.ts";
import type { ConvexShape } from "../geometry/shapes.ts";
import { Exercise } from "../practice/exercise/Exercise.tsx";
import type { ExerciseTask } from "../practice/exercise/readTask.ts";
import type { ExerciseResult } from "../practice/exercise/Workbench.tsx";
import { EXERCISE, shapeAttributes } from "./attributes.ts";
import { emit } from "./emit.ts";
import { describe, readAttributes } from "./readAttributes.ts";

/** The page's own task, from the element's children. What is wrong with it joins `problems`. */
function taskFrom(element: Element, problems: string[]): ExerciseTask {
  const parts = [...element.querySelectorAll("*")].filter((part) => part.localName.startsWith("tangency-"));
  const shapes = parts.flatMap((part) => {
    const kind = CONVEX_KINDS.find((known) => part.localName === `tangency-${known}`);
    if (!kind) return [];
    const reading = readAttributes(part, shapeAttributes(kind));
    problems.push(...reading.problems);
    const { name, label: _label, color: _color, movable: _movable, ...fields } = reading.values;
    return [{ name: name as string | undefined, shape: { kind, ...fields } as ConvexShape }];
  });
  const [a, b] = shapes;
  if (parts.length !== 2 || !b)
    problems.push(
      `${describe(element)}: a task of your own needs two shapes inside it, of ${CONVEX_KINDS.join(", ")}.`,
    );
  const texts = (slot: string): string[] =>
    [...element.querySelectorAll(`[slot="${slot}"]`)].map((part) => part.textContent.trim()).filter(Boolean);
  return {
    name: element.getAttribute("name")!,
    question: element.getAttribute("question")!,
    title: element.getAttribute("heading") ?? undefined,
    sample: [a?.shape, b?.shape] as [ConvexShape, ConvexShape],
    names: [a?.name ?? "a", b?.name ?? "b"],
    hints: texts("hint"),
    solution: texts("solution")[0],
  };
}

export function exerciseFrom(element: Element): ReactNode {
  const { values, problems, slips } = readAttributes(element, EXERCISE);
  const name = element.getAttribute("name") ?? "";
  const { query, move } = values as Pick<ExerciseTask, "query" | "move">;
  const inTask: string[] = [];
  const task = element.hasAttribute("question") ? { ...taskFrom(element, inTask), query, move } : undefined;
  const reveal = values.reveal as boolean | undefined;
  if (!task && (query || move))
    inTask.push(`${describe(element)}: query and move belong to a task of your own, which has a question.`);
  const onResult = (result: ExerciseResult): void => emit(element, "result", name, result);
  const all = [...problems, ...slips, ...inTask];
  return (
    <>
      {all.length > 0 && <Themed className="tangency-figure">{asAlert(all.join(" "))}</Themed>}
      {task ? (
        inTask.length === 0 && <Exercise task={task} reveal={reveal} onResult={onResult} />
      ) : (
        <Exercise name={name} reveal={reveal} onResult={onResult} />
      )}
    </>
  );
}
