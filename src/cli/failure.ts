// All that is known of a counterexample, for the terminal, the link and the report.
import { arrow } from "../explain/draw.ts";
import type { Query } from "../explain/queries.ts";
import { contact } from "../geometry/index.ts";
import { add } from "../geometry/vector.ts";
import { answerMarks } from "../practice/answers/answerMarks.ts";
import { answerText, expectedFor, resized, type Answer } from "../practice/answers/answers.ts";
import { callIn, drawingOf, MOST_DRAWN } from "../practice/answers/drawing.ts";
import { flawIn } from "../practice/answers/judge.ts";
import { inputLines } from "../practice/conventions.ts";
import { EXERCISE } from "../practice/exercise/words.ts";
import type { SavedScene } from "../practice/playground/scene.ts";
import { fieldsOf } from "../practice/search/edit.ts";
import { middleOf } from "../practice/search/features.ts";
import { argumentsOf, type Case, type Scene } from "../practice/search/scene.ts";
import type { SearchResult } from "../practice/search/search.ts";
import { askAlone } from "./ask.ts";
import { lineOf } from "./line.ts";
import type { Program } from "./program.ts";

export interface Failure {
  readonly query: Query;
  /** As the program got it. */
  readonly given: Scene;
  readonly inputs: readonly string[];
  readonly line: string;
  readonly yours: string;
  readonly right: string;
  readonly notes: readonly string[];
  /** Its standard error, without what it drew. */
  readonly errors: string;
  readonly scene: SavedScene;
}

export const NAMES = ["a", "b"] as const;
const MOST_ERROR_LINES = 100;

function said(answer: Answer, scene?: Case): string {
  if (typeof answer !== "boolean") return answer === null ? "0 (they do not meet)" : answerText(answer);
  const touches = scene && contact(...scene.pair).relation === "touching";
  return !answer ? "0 (they do not meet)" : touches ? "1 (they touch, which counts)" : "1 (they meet)";
}

/** Runs the failing scene once more, alone. */
export async function failureOf(
  query: Query,
  program: Program,
  { counterexample, mistake }: SearchResult,
): Promise<Failure> {
  const found = counterexample!;
  const [a, b, move] = argumentsOf(found);
  const given: Scene = { pair: [a, b], move };
  const line = lineOf([a, b], move);
  const { answer, errors } = await askAlone(program, query, line);
  const right = expectedFor(query, found);
  const isRightAlone = flawIn(query, found, resized(answer, 10 ** -found.exponent)) === null;
  const lines = errors.split(/\r?\n/);
  const drawing = drawingOf(lines.map(callIn).filter((call) => call !== undefined));
  const printed = lines.filter((each) => each.trim() && !callIn(each));
  const cut = printed.length > MOST_ERROR_LINES ? [`(Cut after ${MOST_ERROR_LINES} lines.)`] : [];
  return {
    query,
    given,
    inputs: inputLines(NAMES, a, b, move),
    line,
    yours: said(query === "intersects" ? !right : answer),
    right: said(right, found),
    notes: [
      ...(mistake ? [EXERCISE.english.mistakes[mistake]] : []),
      ...(isRightAlone
        ? [
            "Given this line alone your program is right, so its answer depends on earlier lines, or on chance.",
          ]
        : []),
      ...(drawing.isCut ? [`Only the first ${MOST_DRAWN} draw lines are shown.`] : []),
      ...drawing.refused.slice(0, 3).map((call) => `This could not be drawn: ${call}`),
    ],
    errors: [...printed.slice(0, MOST_ERROR_LINES), ...cut].join("\n"),
    scene: {
      description: "A counterexample from tangency check",
      shapes: given.pair.map((shape, i) => ({
        id: NAMES[i]!,
        label: NAMES[i],
        kind: shape.kind,
        fields: Object.fromEntries(fieldsOf(shape)),
      })),
      explain: query === "intersects" ? NAMES : undefined,
      marks: [
        ...(move ? [arrow(middleOf(a), add(middleOf(a), move), "muted", "move")] : []),
        ...answerMarks(given, right, "gap", "right"),
        ...answerMarks(given, answer, "hit", "yours"),
        ...drawing.marks,
      ],
      trace: drawing.trace,
    },
  };
}
