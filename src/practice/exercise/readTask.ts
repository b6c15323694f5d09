import { messageOf } from "../../drawing/problems.ts";
import { isQuery, QUERY_RULE, type Query } from "../../explain/queries.ts";
import { quote, readPosition, refuse } from "../../geometry/fields.ts";
import { CONVEX_KINDS } from "../../geometry/kinds.ts";
import { makeShape } from "../../geometry/makeShape.ts";
import type { ConvexShape } from "../../geometry/shapes.ts";
import { sub, type Vec3Input } from "../../geometry/vector.ts";
import { NOUNS, TAGS } from "../../shapes/names.ts";
import { refusalOf } from "../answers/answers.ts";
import { middleOf } from "../search/features.ts";
import type { Task } from "./task.ts";

/** An author's own exercise. */
export interface ExerciseTask {
  /** Its draft and its pass are stored under this name. */
  name: string;
  question: string;
  /** The scene shown before any Run. It also gives the two kinds. */
  sample: readonly [ConvexShape, ConvexShape];
  /** What the learner's function answers, and is named after. By default, `intersects`. */
  query?: Query;
  /** For a sweep, how far the sample's first shape slides. By default, to the second. */
  move?: Vec3Input;
  /** By default, the two kinds. */
  title?: string;
  /** What the starter code and the figure call the two shapes. By default `a` and `b`. */
  names?: readonly [string, string];
  hints?: readonly string[];
  /** Code to reveal: a whole program, or the inside of the function. */
  solution?: string;
}

const OWNER = "<Exercise>";

function readText(field: string, value: unknown): string {
  return typeof value === "string" && value.trim()
    ? value
    : refuse(OWNER, `task.${field}`, "must be text", value);
}

function readShape(value: unknown, i: number): ConvexShape {
  const kind = CONVEX_KINDS.find((known) => known === (value as ConvexShape | undefined)?.kind);
  if (!kind)
    refuse(
      OWNER,
      `task.sample[${i}]`,
      `must be a shape of one of the kinds ${CONVEX_KINDS.join(", ")}`,
      value,
    );
  try {
    return makeShape(kind, value as ConvexShape);
  } catch (cause) {
    throw new Error(`${OWNER}: task.sample[${i}]: ${messageOf(cause)}`, { cause });
  }
}

const isPair = (value: unknown): value is [unknown, unknown] => Array.isArray(value) && value.length === 2;
const isIdentifier = (name: unknown): boolean =>
  typeof name === "string" && /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);

/** Checks an author's task and fills in its defaults. */
export function readTask(given: ExerciseTask): Task {
  if (typeof given !== "object" || given === null)
    throw new Error(`${OWNER}: task must be { name, question, sample: [a, b] }, but is ${quote(given)}.`);
  const {
    name,
    question,
    sample,
    title,
    names = ["a", "b"],
    hints = [],
    solution,
    query = "intersects",
    move,
  } = given;
  readText("name", name);
  if (!isPair(sample)) refuse(OWNER, "task.sample", "must be two shapes", sample);
  const [a, b] = [readShape(sample[0], 0), readShape(sample[1], 1)];
  if (!isPair(names) || !names.every(isIdentifier) || names[0] === names[1])
    refuse(OWNER, "task.names", "must be two different names for variables", names);
  if (!Array.isArray(hints)) refuse(OWNER, "task.hints", "must be a list of texts", hints);
  if (!isQuery(query)) refuse(OWNER, "task.query", QUERY_RULE, query);
  const refusal = refusalOf(query, [a.kind, b.kind]);
  if (refusal) throw new Error(`${OWNER}: ${refusal}`);
  if (query === "sweep" && names.includes("move"))
    refuse(OWNER, "task.names", "must leave the name move to the sweep", names);
  if (query !== "sweep" && move !== undefined)
    refuse(OWNER, "task.move", "must be left out unless the query is sweep", move);
  return {
    query,
    move:
      query === "sweep" ? readPosition(OWNER, "task.move", move ?? sub(middleOf(b), middleOf(a))) : undefined,
    title: title === undefined ? `${TAGS[a.kind]} and ${NOUNS[b.kind]}` : readText("title", title),
    question: readText("question", question),
    names,
    sample: [a, b],
    hints: hints.map((hint, i) => readText(`hints[${i}]`, hint)),
    solution: solution === undefined ? "" : readText("solution", solution),
  };
}
