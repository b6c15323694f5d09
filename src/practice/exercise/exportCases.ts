import { canTurn } from "../../geometry/kinds.ts";
import { translate } from "../../messages/section.ts";
import { CONVENTIONS, QUATERNION_ORDER } from "../conventions.ts";
import { batches } from "../search/batches.ts";
import { SEED } from "../search/findCounterexample.ts";
import { asJson, inputsOf } from "../search/scene.ts";
import { domainOf } from "./domain.ts";
import { kindsOf, type Task } from "./task.ts";
import { EXERCISE } from "./words.ts";

export const casesFileName = (name: string, strict: boolean): string =>
  `${name}${strict ? "-strict" : ""}-cases.json`;

/** An exercise's inputs and right answers as JSON, with one case on each line. */
export function exportCases(name: string, task: Task, strict: boolean): string {
  const kinds = kindsOf(task);
  // Another seed than Run's, or the file would be an answer key.
  const lines = [...batches({ kinds, strict, seed: SEED + 1 })].flat().map((scene) => {
    const [a, b] = inputsOf(scene);
    return asJson({ a, b, expected: scene.expected });
  });
  const head = {
    version: 1,
    exercise: name,
    kinds,
    strict,
    question: task.question,
    domain: domainOf(kinds, strict, translate(EXERCISE))
      .map(([message, values]) => message.text(values))
      .join(" "),
    conventions: {
      expected: "true if the shapes share a point. A vector is [x, y, z], and space is right-handed.",
      ...Object.fromEntries(
        kinds.map((kind) => [kind, CONVENTIONS[kind] + (canTurn(kind) ? ` ${QUATERNION_ORDER}` : "")]),
      ),
    },
  };
  return `${JSON.stringify(head).slice(0, -1)},"cases":[\n${[...new Set(lines)].join(",\n")}\n]}\n`;
}
