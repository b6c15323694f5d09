import { isQuery, QUERY_RULE, type Query } from "../../explain/queries.ts";
import { quote } from "../../geometry/fields.ts";
import { CONVEX_KINDS } from "../../geometry/kinds.ts";
import type { ConvexKind, ConvexShape, ShapeOf } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { expectedFor, FORMS, readAnswer, refusalOf, type Answer, type Answers } from "../answers/answers.ts";
import { EXERCISE } from "../exercise/words.ts";
import { batches, type SearchPlan } from "./batches.ts";
import { argumentsOf, asJson, type Case } from "./scene.ts";
import { search } from "./search.ts";

export interface Counterexample<
  A extends ConvexKind = ConvexKind,
  B extends ConvexKind = ConvexKind,
  Q extends Query = "intersects",
> {
  readonly a: ShapeOf<A>;
  readonly b: ShapeOf<B>;
  /** For a sweep, how far `a` slides. */
  readonly move?: Vec3;
  readonly expected: Answers[Q];
  readonly got: Answers[Q];
  /** A sentence, where the wrong answer is of a known sort. */
  readonly mistake?: string;
}

export interface CounterexampleOptions<Q extends Query = Query> {
  /** Also try what textbooks leave out: a ray lying in the plane, collapsed shapes, extreme scales. */
  readonly strict?: boolean;
  /** What `solve` answers. By default, whether the shapes intersect. */
  readonly query?: Q;
}

type Solve = (a: ConvexShape, b: ConvexShape, move?: Vec3) => unknown;

export const SEED = 1;

/**
 * Looks for a scene that `solve` gets wrong, and shrinks it to small round numbers; `null` if there is none.
 * Throws if `solve` throws or returns what is no answer to the query.
 */
export function findCounterexample<
  A extends ConvexKind,
  B extends ConvexKind,
  Q extends Query = "intersects",
>(
  kindA: A,
  kindB: B,
  solve: (a: ShapeOf<A>, b: ShapeOf<B>, move: Q extends "sweep" ? Vec3 : undefined) => Answers[NoInfer<Q>],
  options: CounterexampleOptions<Q> = {},
): Counterexample<A, B, Q> | null {
  checkArguments([kindA, kindB], solve, options);
  const { strict = false, query = "intersects" } = options;
  const plan: SearchPlan = { kinds: [kindA, kindB], query, strict, seed: SEED };
  return runSearch(batches(plan), solve as Solve, query) as Counterexample<A, B, Q> | null;
}

export function runSearch(
  scenes: Iterable<readonly Case[]>,
  solve: Solve,
  query: Query = "intersects",
): Counterexample<ConvexKind, ConvexKind, Query> | null {
  const questions = search(query, scenes);
  let step = questions.next();
  while (!step.done) step = questions.next(step.value.map((scene) => ask(solve, query, scene)));
  const { counterexample: scene, mistake } = step.value;
  if (!scene) return null;
  const [a, b, move] = argumentsOf(scene);
  return {
    a,
    b,
    ...(move && { move }),
    expected: expectedFor(query, scene),
    got: ask(solve, query, scene),
    ...(mistake && { mistake: EXERCISE.english.mistakes[mistake] }),
  };
}

function ask(solve: Solve, query: Query, scene: Case): Answer {
  const where = (): string => {
    const [a, b, move] = argumentsOf(scene);
    return `for a = ${asJson(a)}${move ? `, move = ${asJson(move)}` : ""} and b = ${asJson(b)}`;
  };
  let value: unknown;
  try {
    value = solve(...argumentsOf(scene));
  } catch (cause) {
    const reason = cause instanceof Error ? String(cause) : quote(cause);
    throw new Error(`findCounterexample: solve threw ${reason}, ${where()}.`, { cause });
  }
  const answer = readAnswer(query, value);
  if (answer !== undefined) return answer;
  const returned = value instanceof Promise ? "a promise" : quote(value);
  throw new TypeError(
    `findCounterexample: solve must return ${FORMS[query]}, but returned ${returned} ${where()}.`,
  );
}

function checkArguments(
  kinds: [ConvexKind, ConvexKind],
  solve: unknown,
  options: CounterexampleOptions,
): void {
  function refuse(name: string, rule: string, value: unknown): never {
    throw new TypeError(`findCounterexample: ${name} ${rule}, but is ${quote(value)}.`);
  }
  for (const [i, kind] of kinds.entries())
    if (!CONVEX_KINDS.includes(kind))
      refuse(`kind${"AB"[i]}`, `must be one of ${CONVEX_KINDS.join(", ")}`, kind);
  if (typeof solve !== "function") refuse("solve", "must be a function (a, b) => answer", solve);
  const isKnown = ([name, value]: [string, unknown]): boolean =>
    name === "query" || (name === "strict" && (value === undefined || typeof value === "boolean"));
  if (typeof options !== "object" || options === null || !Object.entries(options).every(isKnown))
    refuse("options", "must be { strict, query }, with strict true or false", options);
  const { query = "intersects" } = options;
  if (!isQuery(query)) refuse("query", QUERY_RULE, query);
  const refusal = refusalOf(query, kinds);
  if (refusal) throw new TypeError(`findCounterexample: ${refusal}`);
}
