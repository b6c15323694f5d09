import { checkShape } from "../geometry/fields.ts";
import { include } from "../geometry/posed/included.ts";
import { lists } from "../geometry/posed/lists.ts";
import { queries } from "../geometry/posed/queries.ts";
import { rays } from "../geometry/posed/rays.ts";
import type { AnyKind, AnyShape } from "../geometry/shapes.ts";
import { checkLocale, ENGLISH } from "../messages/locale.ts";
import { translate, type MessagesFor } from "../messages/section.ts";
import { fills, flatWords } from "./flat.ts";
import { plainSentence, standardTex } from "./plain.ts";
import type { ExplanationResult, Names } from "./types.ts";
import { checkViewing, type Viewing } from "./viewing.ts";
import { EXPLAIN, type Words } from "./words/index.ts";
import { workThrough } from "./workThrough.ts";

export interface ExplainOptions extends Viewing {
  /** A set such as `ko` from `tangency/locales/ko`. What it lacks is said in English. */
  readonly messages?: MessagesFor<typeof EXPLAIN>;
}

/** Whether two shapes meet, worked out step by step by the method that a textbook would use. */
export function explain(a: AnyShape, b: AnyShape, options?: ExplainOptions): ExplanationResult {
  include({ lists, queries, rays });
  const { messages = ENGLISH, ...viewing } = options ?? {};
  checkShape("explain", "a", a);
  checkShape("explain", "b", b);
  checkLocale("explain: messages", messages);
  checkViewing(viewing, a, b);
  if (viewing.plane && (fills(a, viewing.plane) || fills(b, viewing.plane))) viewing.plane = undefined;
  const spoken = translate(EXPLAIN, messages);
  const words = viewing.plane ? flatWords(spoken) : spoken;
  const { steps, deciding, ...whole } = workThrough(a, b, words, viewing);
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

/** What to call two shapes that have no labels. */
function namesOf(a: AnyKind, b: AnyKind, { names: { alone, lettered } }: Words): Names {
  return alone[a].text() === alone[b].text()
    ? { a: lettered[a].text({ letter: "A" }), b: lettered[b].text({ letter: "B" }) }
    : { a: alone[a].text(), b: alone[b].text() };
}
