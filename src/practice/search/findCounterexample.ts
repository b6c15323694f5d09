import { quote } from "../../geometry/fields.ts";
import { CONVEX_KINDS } from "../../geometry/kinds.ts";
import type { ConvexKind, ConvexShape, ShapeOf } from "../../geometry/shapes.ts";
import { batches, type SearchPlan } from "./batches.ts";
import { asJson, inputsOf, type Case } from "./scene.ts";
import { search } from "./search.ts";

export interface Counterexample<A extends ConvexKind = ConvexKind, B extends ConvexKind = ConvexKind> {
  readonly a: ShapeOf<A>;
  readonly b: ShapeOf<B>;
  /** The right answer. The solution gave the other. */
  readonly expected: boolean;
}

export interface CounterexampleOptions {
  /** Also try what textbooks leave out: a ray lying in the plane, collapsed shapes, extreme scales. */
  readonly strict?: boolean;
}

type Solve = (a: ConvexShape, b: ConvexShape) => unknown;

export const SEED = 1;

/**
 * Looks for a scene that `solve` gets wrong, and shrinks it to small round numbers; `null` if there is none.
 * Throws if `solve` throws or returns anything but a boolean.
 */
export function findCounterexample<A extends ConvexKind, B extends ConvexKind>(
  kindA: A,
  kindB: B,
  solve: (a: ShapeOf<A>, b: ShapeOf<B>) => boolean,
  options: CounterexampleOptions = {},
): Counterexample<A, B> | null {
  checkArguments({ kindA, kindB }, solve, options);
  const plan: SearchPlan = { kinds: [kindA, kindB], strict: options.strict ?? false, seed: SEED };
  return runSearch(batches(plan), solve as Solve) as Counterexample<A, B> | null;
}

export function runSearch(scenes: Iterable<readonly Case[]>, solve: Solve): Counterexample | null {
  const questions = search(scenes);
  let step = questions.next();
  while (!step.done) step = questions.next(step.value.map((scene) => ask(solve, scene)));
  const scene = step.value.counterexample;
  if (!scene) return null;
  const [a, b] = inputsOf(scene);
  return { a, b, expected: scene.expected };
}

function ask(solve: Solve, scene: Case): boolean {
  const where = (): string => {
    const [a, b] = inputsOf(scene);
    return `for a = ${asJson(a)} and b = ${asJson(b)}`;
  };
  let answer: unknown;
  try {
    answer = solve(...inputsOf(scene));
  } catch (cause) {
    const reason = cause instanceof Error ? String(cause) : quote(cause);
    throw new Error(`findCounterexample: solve threw ${reason}, ${where()}.`, { cause });
  }
  if (typeof answer === "boolean") return answer;
  const returned = answer instanceof Promise ? "a promise" : quote(answer);
  throw new TypeError(
    `findCounterexample: solve must return a boolean, but returned ${returned} ${where()}.`,
  );
}

function checkArguments(kinds: Record<string, ConvexKind>, solve: unknown, options: unknown): void {
  function refuse(name: string, rule: string, value: unknown): never {
    throw new TypeError(`findCounterexample: ${name} must be ${rule}, but is ${quote(value)}.`);
  }
  for (const [name, kind] of Object.entries(kinds))
    if (!CONVEX_KINDS.includes(kind)) refuse(name, `one of ${CONVEX_KINDS.join(", ")}`, kind);
  if (typeof solve !== "function") refuse("solve", "a function (a, b) => boolean", solve);
  const isKnown = ([name, value]: [string, unknown]): boolean =>
    name === "strict" && (value === undefined || typeof value === "boolean");
  if (typeof options !== "object" || options === null || !Object.entries(options).every(isKnown))
    refuse("options", "{ strict: true } or { strict: false }", options);
}
