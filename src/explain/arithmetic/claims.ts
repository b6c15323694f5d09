import { DECIMALS, lastPlace, visibleDecimals } from "../format.ts";
import { evaluate, type Value } from "./evaluate.ts";
import { placesRead, type Numeral, type Token } from "./tokens.ts";

/** An equation or a comparison with nothing but numbers on both sides. */
export interface Claim {
  /** The relation's place among its row's tokens. */
  readonly place: number;
  readonly relation: string;
  readonly left: readonly Token[];
  /** In an equation, this is the side that gives the result. */
  readonly right: readonly Token[];
  /** The numerals that more digits of may make it hold. */
  readonly operands: readonly Numeral[];
}

/** How the numerals are shown. */
export interface Rounding {
  readonly value: (numeral: Numeral) => number;
  readonly decimals: (numeral: Numeral) => number;
}

const COMPARISONS = new Map<Token, (x: number, y: number) => boolean>();
for (const name of ["<", "\\lt"]) COMPARISONS.set(name, (x, y) => x < y);
for (const name of [">", "\\gt"]) COMPARISONS.set(name, (x, y) => x > y);
for (const name of ["\\le", "\\leq"]) COMPARISONS.set(name, (x, y) => x <= y);
for (const name of ["\\ge", "\\geq"]) COMPARISONS.set(name, (x, y) => x >= y);
for (const name of ["\\ne", "\\neq"]) COMPARISONS.set(name, (x, y) => x !== y);

const BREAK = /^\\(q?quad|\\|Rightarrow|approx|colon|(begin|end)\{.*)$/;

export const numeralsIn = (tokens: readonly Token[]): Numeral[] =>
  tokens.filter((token) => typeof token !== "string");

/** Whether a side is just a number or a vector. */
const isResult = (side: readonly Token[]): boolean =>
  side.every((token) => typeof token !== "string" || /^[(,)\d]/.test(token));

export function claimsIn(tokens: readonly Token[]): Claim[] {
  const sides: { place: number; before: string; tokens: Token[] }[] = [{ place: 0, before: "", tokens: [] }];
  for (const place of placesRead(tokens)) {
    const token = tokens[place]!;
    if (typeof token === "string" && (token === "=" || COMPARISONS.has(token) || BREAK.test(token)))
      sides.push({ place, before: token, tokens: [] });
    else sides.at(-1)!.tokens.push(token);
  }
  const isNumeric = (i: number): boolean => evaluate(sides[i]!.tokens, ({ value }) => value) !== null;
  return sides.flatMap(({ place, before: relation, tokens: second }, i): Claim[] => {
    if (i === 0 || BREAK.test(relation) || !isNumeric(i - 1) || !isNumeric(i)) return [];
    const first = sides[i - 1]!.tokens;
    const [left, right] = relation === "=" && isResult(first) ? [second, first] : [first, second];
    const hasResult = relation === "=" && isResult(right) && !isResult(left);
    return [{ place, relation, left, right, operands: numeralsIn(hasResult ? left : [...left, ...right]) }];
  });
}

/** An equation holds if its left side, worked out from the numbers shown, rounds to its right side. */
export function holds({ relation, left, right }: Claim, rounding: Rounding): boolean {
  const [x, y] = [evaluate(left, rounding.value), evaluate(right, rounding.value)];
  if (!x || !y || x.length !== y.length) return false;
  const compare = COMPARISONS.get(relation);
  if (compare) return x.every((part, i) => compare(part, y[i]!));
  const places = placesOf(y, left, right, rounding);
  return x.every((part, i) => part === y[i] || Math.abs(part - y[i]!) <= 0.500001 * places[i]!);
}

/** What the last digit of each part of a result is worth. A 0 has none, and goes by the finest operand. */
function placesOf(
  result: Value,
  left: readonly Token[],
  right: readonly Token[],
  rounding: Rounding,
): number[] {
  const numerals = isResult(right) ? numeralsIn(right) : [];
  const operands = numeralsIn(left).map(rounding.value).filter(Boolean);
  return result.map((part, i) => {
    if (part === 0) return Math.min(...[1, ...operands].map((value) => lastPlace(value)));
    const numeral = numerals.length === result.length ? numerals[i] : undefined;
    return lastPlace(part, numeral ? visibleDecimals(numeral.value, rounding.decimals(numeral)) : DECIMALS);
  });
}
