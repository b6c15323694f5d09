// The search asks its questions by yielding them, so that one piece of code can be driven at once
// by `findCounterexample`, or a batch at a time by the sandbox or a user's program, which never sees an answer.
import type { Query } from "../../explain/queries.ts";
import { intersects } from "../../geometry/index.ts";
import { isZeroAnswer, resized, type Answer } from "../answers/answers.ts";
import { flawIn, type Flaw } from "../answers/judge.ts";
import { mistakeIn, type Evidence, type Mistake } from "../answers/mistakes.ts";
import { fairCase } from "./batches.ts";
import { costOfNumbers, costOfPicture } from "./cost.ts";
import type { Case } from "./scene.ts";
import { neighbours } from "./simpler.ts";

/** Yields scenes, and is resumed with the learner's answer to each: `undefined` where there was none. */
export type Questions<Result> = Generator<readonly Case[], Result, readonly (Answer | undefined)[]>;

export interface SearchResult {
  readonly counterexample: Case | null;
  readonly mistake?: Mistake;
  /** How many scenes were tried before shrinking. */
  readonly tried: number;
}

interface Tried extends Evidence {
  readonly scene: Case;
}

interface Priced {
  readonly scene: Case;
  readonly cost: number;
}

/** Shrinking can get stuck, so several finds are shrunk and the best is kept. */
const FINDS_WANTED = 24;
const FINDS_SHRUNK = 6;
/** How many of the first answers, right or wrong, a mistake's name must fit too. */
const SAMPLE = 200;

function* trials(query: Query, scenes: readonly Case[]): Questions<Tried[]> {
  const answers = scenes.length > 0 ? yield scenes : [];
  return scenes.map((scene, i) => {
    const got = answers[i] && resized(answers[i], 10 ** -scene.exponent);
    return {
      scene,
      got,
      flaw: flawIn(query, scene, got, query === "intersects" ? scene.expected : undefined),
    };
  });
}

/** The first of the scenes whose answer has this flaw. */
function* firstWith(flaw: Flaw, query: Query, scenes: readonly Case[]): Questions<Tried | undefined> {
  return (yield* trials(query, scenes)).find((tried) => tried.flaw === flaw);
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

const byNumbers = <T extends { scene: Case }>(item: T): T & Priced => ({
  ...item,
  cost: costOfNumbers(item.scene),
});
const cheapestFirst = (p: Priced, q: Priced): number => p.cost - q.cost;

/** A number that is 0 whatever the method, as for a ray that starts inside, shows little. */
const COST_OF_ZERO = 20;

/** The full cost of a scene, which is infinite if it is not fair, or has the other yes or no now. */
function priced(query: Query, { scene, cost }: Priced): Priced {
  const found = fairCase(scene);
  if (!found || (query === "intersects" && found.meet !== scene.expected)) return { scene, cost: Infinity };
  const extra = isZeroAnswer(query, scene) ? COST_OF_ZERO : 0;
  return {
    scene: { ...scene, expected: found.meet },
    cost: cost + costOfPicture(scene.pair, found.contact) + extra,
  };
}

/** Steps to ever cheaper scenes that are still fair and still answered wrongly in the same way. */
function* shrink(query: Query, find: Tried & Priced): Questions<Tried & Priced> {
  let best = { ...find, ...priced(query, find) };
  // A listed scene at a slant is fair only as it stands.
  if (best.cost === Infinity) return find;
  for (let last: Priced | undefined; last !== best;) {
    const { scene } = (last = best);
    const candidates = neighbours(scene)
      .map((other) => byNumbers({ scene: { ...scene, ...other } }))
      .filter(({ cost }) => cost < best.cost)
      .sort(cheapestFirst);
    // Only fair scenes may be asked, and judging them is the slow part: so a few at a time.
    while (candidates.length > 0 && best === last) {
      const better = candidates
        .splice(0, 16)
        .filter(
          (candidate) => query !== "intersects" || intersects(...candidate.scene.pair) === scene.expected,
        )
        .map((candidate) => priced(query, candidate))
        .filter(({ cost }) => cost < best.cost - 1e-9)
        .sort(cheapestFirst);
      const scenes = better.map((candidate) => candidate.scene);
      const wrong = yield* firstWith(find.flaw!, query, scenes);
      if (wrong) best = { ...wrong, cost: better[scenes.indexOf(wrong.scene)]!.cost };
    }
  }
  return best;
}

/** The same scene at the mildest scale at which it still fails. */
function* leastExtreme(query: Query, find: Tried): Questions<Tried> {
  const { scene } = find;
  const milder = Array.from({ length: Math.abs(scene.exponent) }, (_, power) => ({
    ...scene,
    exponent: power * Math.sign(scene.exponent) + 0,
  }));
  return (yield* firstWith(find.flaw!, query, milder)) ?? find;
}

/** A crash is the first thing to mend. Otherwise, the commonest flaw. */
function mostPressing(finds: readonly Tried[]): Tried[] {
  const withFlaw = (flaw: Flaw | null): Tried[] => finds.filter((find) => find.flaw === flaw);
  const groups = [...new Set(finds.map(({ flaw }) => flaw))]
    .map(withFlaw)
    .sort((p, q) => q.length - p.length);
  return withFlaw("none").length > 0 ? withFlaw("none") : (groups[0] ?? []);
}

export function* search(query: Query, scenes: Iterable<readonly Case[]>): Questions<SearchResult> {
  const [sample, finds]: [Tried[], Tried[]] = [[], []];
  let tried = 0;
  for (const batch of scenes) {
    // An everyday mistake is shown on an everyday scene.
    if (finds[0] && batch.some((scene) => scene.strict !== finds[0]!.scene.strict || scene.exponent !== 0))
      break;
    tried += batch.length;
    const all = yield* trials(query, batch);
    sample.push(...all.slice(0, SAMPLE - sample.length));
    finds.push(...all.filter(({ flaw }) => flaw).slice(0, SAMPLE));
    if (finds.length >= FINDS_WANTED) break;
  }
  const chosen = mostPressing(finds).map(byNumbers).sort(cheapestFirst).slice(0, FINDS_SHRUNK);
  const [best] = (yield* together(chosen.map((find) => shrink(query, find)))).sort(cheapestFirst);
  if (!best) return { counterexample: null, tried };
  const shown = yield* leastExtreme(query, best);
  return {
    counterexample: shown.scene,
    mistake: mistakeIn(query, shown, [...new Set([...sample, ...finds])]),
    tried,
  };
}

/** The search, for answers that take time to come. */
export async function searchAsking(
  query: Query,
  scenes: Iterable<readonly Case[]>,
  ask: (scenes: readonly Case[]) => Promise<readonly (Answer | undefined)[]>,
): Promise<SearchResult> {
  const questions = search(query, scenes);
  let step = questions.next();
  while (!step.done) step = questions.next(await ask(step.value));
  return step.value;
}
