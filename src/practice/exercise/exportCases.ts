import { batches } from "../search/batches.ts";
import { SEED } from "../search/findCounterexample.ts";
import { inputsOf } from "../search/scene.ts";
import { domainOf, kindsOf, type Task } from "./task.ts";

/** An exercise's inputs and right answers as JSON, with one case on each line. */
export function exportCases(name: string, task: Task, strict: boolean): string {
  const kinds = kindsOf(task);
  // Another seed than Run's, or the file would be an answer key.
  const lines = [...batches({ kinds, strict, seed: SEED + 1 })].flat().map((scene) => {
    const [a, b] = inputsOf(scene);
    return JSON.stringify({ a, b, expected: scene.expected });
  });
  const head = {
    version: 1,
    exercise: name,
    kinds,
    strict,
    question: task.question,
    domain: domainOf(task, strict),
  };
  return `${JSON.stringify(head).slice(0, -1)},"cases":[\n${[...new Set(lines)].join(",\n")}\n]}\n`;
}
