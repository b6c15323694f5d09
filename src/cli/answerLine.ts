// An answer as the line that a program prints.
import type { Query } from "../explain/queries.ts";
import { NUMBERS, type Answer } from "../practice/answers/answers.ts";

export const PRINTED: Readonly<Record<Query, string>> = {
  intersects: "1 or 0",
  raycast: "0, or 1 distance [nx ny nz [alpha beta gamma]]",
  closestPoint: "x y z",
  penetration: "0, or 1 depth [nx ny nz]",
  sweep: "0, or 1 time [nx ny nz]",
};

const YES_OR_NO = /^(?:(1|true)|0|false)$/i;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Each language has its own spelling of what is no number. */
function numberIn(word: string): number | undefined {
  if (DECIMAL.test(word)) return Number(word);
  if (/^[+-]?(inf(inity)?|∞)$/i.test(word)) return word.startsWith("-") ? -Infinity : Infinity;
  return /^[+-]?nan(\(\w+\))?$/i.test(word) ? NaN : undefined;
}

/** `undefined` if the line is no answer to the query. */
export function answerIn(query: Query, line: string): Answer | undefined {
  const words = line.split(/\s+/);
  const numbers = (query === "closestPoint" ? words : words.slice(1)).map(numberIn);
  if (!numbers.every((x) => x !== undefined)) return undefined;
  if (query === "closestPoint") return numbers.length === 3 ? (numbers as unknown as Answer) : undefined;
  const said = YES_OR_NO.exec(words[0]!);
  const meets = said?.[1] !== undefined;
  if (!said || query === "intersects" || !meets)
    return said && numbers.length === 0 ? (query === "intersects" ? meets : null) : undefined;
  if (![1, 4, ...(query === "raycast" ? [7] : [])].includes(numbers.length)) return undefined;
  return {
    [NUMBERS[query]]: numbers[0],
    ...(numbers.length >= 4 && { normal: numbers.slice(1, 4) }),
    ...(numbers.length === 7 && { barycentric: numbers.slice(4) }),
  } as Answer;
}
