// The search asks its questions by yielding them, so that one piece of code can be driven at once
// by `findCounterexample`, or a batch at a time by the sandbox or a user's program, which never sees an answer.
import { intersects } from "../../geometry/index.ts";
import { batches, type SearchPlan } from "./batches.ts";
import { costOfNumbers, costOfPicture } from "./cost.ts";
import { CLEAR_DISTANCE, fairContact } from "./fairness.ts";
import type { Case } from "./scene.ts";
import { neighbours } from "./simpler.ts";

/** Yields scenes, and is resumed with the learner's answer to each. */
export type Questions<Result> = Generator<readonly Case[], Result, readonly boolean[]>;

export interface SearchResult {
  readonly counterexample: Case | null;
  /** How many scenes were tried before shrinking. */
  readonly tried: number;
}

interface Priced {
  readonly scene: Case;
  readonly cost: number;
}

/** Shrinking can get stuck, so several finds are shrunk and the best is kept. */
const FINDS_WANTED = 24;
const FINDS_SHRUNK = 6;

function* mistakesAmong(scenes: readonly Case[]): Questions<Case[]> {
  const answers = scenes.length > 0 ? yield scenes : [];
  return scenes.filter((scene, i) => answers[i] !== scene.expected);
}

/** Asks the questions of several in one batch, because a program may be slow to start. */
function* together<Result>(all: readonly Questions<Result>[]): Questions<Result[]> {
  let steps = all.map((questions) => questions.next());
  while (steps.some((step) => !step.done)) {
    const answers = [...(yield steps.flatMap((step) => (step.done ? [] : step.value)))];
    steps = steps.map((step, i) => (step.done ? step : all[i]!.next(answers.splice(0, step.value.length))));
  }
  return steps.map((step) => step.value as Result);
}

const byNumbers = (scene: Case): Priced => ({ scene, cost: costOfNumbers(scene.pair) });
const cheapestFirst = (p: Priced, q: Priced): number => p.cost - q.cost;

/** The full cost of a scene, which is infinite if it is not fair. */
function priced({ scene, cost }: Priced): Priced {
  const found = fairContact(scene.pair, scene.strict);
  const isFair = found && (scene.exponent === 0 || Math.abs(found.distance) >= CLEAR_DISTANCE);
  return { scene, cost: isFair ? cost + costOfPicture(scene.pair, found) : Infinity };
}

/** Steps to ever cheaper scenes that are still fair and still answered wrongly in the same way. */
function* shrink(find: Priced): Questions<Priced> {
  let best = priced(find);
  // A slanted touch is fair only as it stands, and is round already.
  if (best.cost === Infinity) return find;
  for (let last: Priced | undefined; last !== best;) {
    const { scene } = (last = best);
    const candidates = neighbours(scene.pair)
      .map((pair) => byNumbers({ ...scene, pair }))
      .filter(({ cost }) => cost < best.cost)
      .sort(cheapestFirst);
    // Only fair scenes may be asked, and judging them is the slow part: so a few at a time.
    while (candidates.length > 0 && best === last) {
      const better = candidates
        .splice(0, 16)
        .filter((candidate) => intersects(...candidate.scene.pair) === scene.expected)
        .map(priced)
        .filter(({ cost }) => cost < best.cost - 1e-9)
        .sort(cheapestFirst);
      const [wrong] = yield* mistakesAmong(better.map((candidate) => candidate.scene));
      best = better.find((candidate) => candidate.scene === wrong) ?? best;
    }
  }
  return best;
}

/** The same scene at the mildest scale at which it still fails. */
function* leastExtreme(scene: Case): Questions<Case> {
  const milder = Array.from({ length: Math.abs(scene.exponent) }, (_, power) => ({
    ...scene,
    exponent: power * Math.sign(scene.exponent) + 0,
  }));
  const [wrong] = yield* mistakesAmong(milder);
  return wrong ?? scene;
}

export function* search(scenes: Iterable<readonly Case[]>): Questions<SearchResult> {
  const finds: Case[] = [];
  let tried = 0;
  for (const batch of scenes) {
    // An everyday mistake is shown on an everyday scene.
    if (finds.length > 0 && batch.some((scene) => scene.strict !== finds[0]!.strict || scene.exponent !== 0))
      break;
    tried += batch.length;
    finds.push(...(yield* mistakesAmong(batch)));
    if (finds.length >= FINDS_WANTED) break;
  }
  const shrunk = yield* together(finds.map(byNumbers).sort(cheapestFirst).slice(0, FINDS_SHRUNK).map(shrink));
  const [best] = shrunk.sort(cheapestFirst);
  return { counterexample: best ? yield* leastExtreme(best.scene) : null, tried };
}

/** The search, for answers that take time to come. */
export async function searchAsking(
  plan: SearchPlan,
  ask: (scenes: readonly Case[]) => Promise<readonly boolean[]>,
): Promise<SearchResult> {
  const questions = search(batches(plan));
  let step = questions.next();
  while (!step.done) step = questions.next(await ask(step.value));
  return step.value;
}
