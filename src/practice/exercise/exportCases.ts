import type { Query } from "../../explain/queries.ts";
import { canTurn } from "../../geometry/kinds.ts";
import { translate } from "../../messages/section.ts";
import { resized, rightAnswer, type Answer, type Measured } from "../answers/answers.ts";
import { swingOf } from "../answers/judge.ts";
import { ANSWER_NOTES, CONVENTIONS, QUATERNION_ORDER } from "../conventions.ts";
import { batches } from "../search/batches.ts";
import { SEED } from "../search/findCounterexample.ts";
import { argumentsOf, asJson, type Case } from "../search/scene.ts";
import { domainOf } from "./domain.ts";
import { kindsOf, queryOf, type Task } from "./task.ts";
import { EXERCISE } from "./words.ts";

export const casesFileName = (name: string, strict: boolean): string =>
  `${name}${strict ? "-strict" : ""}-cases.json`;

/** The right answer, without a normal or weights that tie, or that rounding could swing. */
function settledAnswer(query: Query, scene: Case): Answer {
  const right = rightAnswer(query, scene);
  const measured = { ...(right as Measured) };
  for (const field of ["normal", "barycentric"] as const)
    if (measured[field] && swingOf(query, scene, right as Measured, field) > 0.1) delete measured[field];
  return resized(right && query !== "closestPoint" ? (measured as Answer) : right, 10 ** scene.exponent);
}

/** An exercise's inputs and right answers as JSON, with one case on each line. */
export function exportCases(name: string, task: Task, strict: boolean): string {
  const [kinds, query] = [kindsOf(task), queryOf(task)];
  // Another seed than Run's, or the file would be an answer key.
  const lines = [...batches({ kinds, query, strict, seed: SEED + 1 })].flat().map((scene) => {
    const [a, b, move] = argumentsOf(scene);
    return asJson({
      a,
      b,
      move,
      expected: query === "intersects" ? scene.expected : settledAnswer(query, scene),
    });
  });
  const head = {
    version: query === "intersects" ? 1 : 2,
    exercise: name,
    kinds,
    query,
    strict,
    question: task.question,
    domain: domainOf(kinds, query, strict, translate(EXERCISE))
      .map(([message, values]) => message.text(values))
      .join(" "),
    conventions: {
      expected: `${ANSWER_NOTES[query].join("; ").replace(":;", ":").replace(/\.?$/, ".")} A vector is [x, y, z], and space is right-handed.`,
      ...Object.fromEntries(
        kinds.map((kind) => [kind, CONVENTIONS[kind] + (canTurn(kind) ? ` ${QUATERNION_ORDER}` : "")]),
      ),
    },
  };
  return `${JSON.stringify(head).slice(0, -1)},"cases":[\n${[...new Set(lines)].join(",\n")}\n]}\n`;
}
