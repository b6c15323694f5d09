import { checkShape, quote } from "../geometry/fields.ts";
import type { Kind, Shape } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { checkLocale, ENGLISH } from "../messages/locale.ts";
import { translate, type MessagesFor } from "../messages/section.ts";
import { flatWords, liesIn, NORMAL_AXES, type FlatPlane } from "./flat.ts";
import { plainSentence, standardTex } from "./plain.ts";
import { slackFor } from "./routines/slack.ts";
import type { ExplanationResult, Names } from "./types.ts";
import { EXPLAIN, type Words } from "./words/index.ts";
import { workThrough } from "./workThrough.ts";

export interface ExplainOptions {
  /** A set such as `ko` from `tangency/locales/ko`. What it lacks is said in English. */
  readonly messages?: MessagesFor<typeof EXPLAIN>;
  /** The direction from the scene to the viewer. Marks that could go on any side are placed to suit it. */
  readonly eye?: Vec3;
  /** For shapes that lie in this plane through the origin: the steps leave out the third direction. */
  readonly plane?: FlatPlane;
}

/** Whether two shapes meet, worked out step by step by the method that a textbook would use. */
export function explain(a: Shape, b: Shape, options?: ExplainOptions): ExplanationResult {
  const { messages = ENGLISH, eye, plane } = options ?? {};
  checkShape("explain", "a", a);
  checkShape("explain", "b", b);
  checkLocale("explain: messages", messages);
  if (eye !== undefined && !(Array.isArray(eye) && eye.length === 3 && eye.every(Number.isFinite)))
    throw new Error("explain: eye must be three finite numbers.");
  if (plane !== undefined) checkFlat(a, b, plane);
  const spoken = translate(EXPLAIN, messages);
  const words = plane ? flatWords(spoken) : spoken;
  const { steps, deciding, ...whole } = workThrough(a, b, eye, words, plane);
  const names = namesOf(a.kind, b.kind, words);
  const result: ExplanationResult = {
    ...whole,
    names,
    steps: steps.map(({ sentence, formula, group, language, ...step }, i) => ({
      sentence: plainSentence(sentence, names, messages),
      formula: standardTex(formula),
      ...step,
      group: group ?? undefined,
      decides: i === deciding || undefined,
      phrases: sentence,
      rows: formula,
      language: language.lang === whole.language.lang ? undefined : language,
    })),
  };
  // A copy that shares nothing with the shapes or with later calls, and holds no −0.
  return JSON.parse(JSON.stringify(result)) as ExplanationResult;
}

function checkFlat(a: Shape, b: Shape, plane: FlatPlane): void {
  if (!Object.hasOwn(NORMAL_AXES, plane))
    throw new Error(`explain: plane must be "xy", "xz" or "yz", but is ${quote(plane)}.`);
  for (const [name, shape] of Object.entries({ a, b }))
    if (!liesIn(shape, plane, slackFor(a, b)))
      throw new Error(
        `explain: with plane "${plane}", ${name} must lie in that plane, but this ${shape.kind} does not.`,
      );
}

/** What to call two shapes that have no labels. */
function namesOf(a: Kind, b: Kind, { names: { alone, lettered } }: Words): Names {
  return alone[a].text() === alone[b].text()
    ? { a: lettered[a].text({ letter: "A" }), b: lettered[b].text({ letter: "B" }) }
    : { a: alone[a].text(), b: alone[b].text() };
}
