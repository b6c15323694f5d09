import { messageOf } from "../drawing/problems.ts";
import { ShapeError } from "../geometry/fields.ts";
import type { Language } from "../messages/locale.ts";
import { fieldMessage, type EditingWords } from "./words.ts";

export interface Refusal {
  readonly text: string;
  readonly language?: Language;
}

/** The constructors' rules that a drag or a typed number can break. */
const RULES = [
  [/must not be negative/, "negative"],
  [/must not be zero/, "zero"],
  [/must be within|finite number/, "huge"],
  [/^aabb: (min|max) /, "reversed"],
] as const;

/** Why an edit was refused, in a reader's words. What an author's own code threw is passed on as it is. */
export function refusalOf(error: unknown, words: EditingWords): Refusal {
  const text = messageOf(error);
  const field = error instanceof ShapeError && /^\w+: (\w+)[ []/.exec(text)?.[1];
  const rule = RULES.find(([pattern]) => pattern.test(text));
  if (!field || !rule) return { text };
  const message = words.refusals[rule[1]];
  return { text: message.text({ field: fieldMessage(field, words).text() }), language: message.language };
}
