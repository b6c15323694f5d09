// Rounding each number by itself gives sums such as 1 − 1 = 0.0004. So a formula's numbers are rounded
// together: it is worked out as shown, and operands gain digits until every line of it holds.
import { ALL_DECIMALS, formatNumber, rounded } from "../format.ts";
import { claimsIn, holds, numeralsIn, type Claim, type Rounding } from "./claims.ts";
import { placesRead, tokensOf, type Numeral, type Token } from "./tokens.ts";

/** The digits of a formula. They go by value, so that a number reads the same wherever it appears. */
class Digits implements Rounding {
  readonly #decimals = new Map<number, number>();
  readonly #shown = new Map<Numeral, number>();
  /** Values within their noise that are shown all the same. */
  readonly #revealed = new Set<number>();

  readonly decimals = ({ value, decimals }: Numeral): number =>
    Math.max(decimals, this.#decimals.get(Math.abs(value)) ?? 0);

  readonly value = (numeral: Numeral): number => {
    if (this.#isHidden(numeral)) return 0;
    if (!this.#shown.has(numeral)) this.#shown.set(numeral, rounded(numeral.value, this.decimals(numeral)));
    return this.#shown.get(numeral)!;
  };

  #isHidden({ value, noise }: Numeral): boolean {
    return value !== 0 && Math.abs(value) <= noise && !this.#revealed.has(Math.abs(value));
  }

  /** Shows more of a claim that fails. Returns false if it holds, or if no more would help. */
  improve(claim: Claim): boolean {
    if (holds(claim, this)) return false;
    const holdsAtBest = (reveal: boolean): boolean =>
      holds(claim, {
        decimals: this.decimals,
        value: (numeral) => {
          if (!reveal && this.#isHidden(numeral)) return 0;
          return claim.operands.includes(numeral)
            ? numeral.value
            : rounded(numeral.value, this.decimals(numeral));
        },
      });
    if (holdsAtBest(false)) return this.#addDigits(claim);
    const hidden = numeralsIn([...claim.left, ...claim.right]).filter((numeral) => this.#isHidden(numeral));
    if (hidden.length === 0 || !holdsAtBest(true)) return false;
    for (const { value } of hidden) this.#revealed.add(Math.abs(value));
    return true;
  }

  #addDigits(claim: Claim): boolean {
    const fewest = Math.min(...claim.operands.map(this.decimals));
    if (fewest >= ALL_DECIMALS) return false;
    for (const numeral of claim.operands)
      if (this.decimals(numeral) === fewest) this.#decimals.set(Math.abs(numeral.value), fewest + 1);
    this.#shown.clear();
    if (!holds(claim, this)) this.#addDigits(claim);
    return true;
  }
}

const OPERATORS: readonly (Token | undefined)[] = ["+", "-", "/", "\\times", "\\cdot", "\\pm"];

/** A number as TeX, in brackets where a sign or a power calls for them. */
function numberTex(text: string, before?: Token, after?: Token): string {
  const [negative, scientific] = [text.startsWith("−"), text.includes("e")];
  const tex = text
    .replaceAll("−", "-")
    .replace("∞", "\\infty ")
    .replace(/e(-?\d+)/, "{\\times}10^{$1}");
  const bracketed = negative ? after === "^" || OPERATORS.includes(before) : false;
  return bracketed || (scientific && (after === "^" || before === "/")) ? `(${tex})` : tex;
}

/**
 * Rows of TeX with their numerals rounded. Where no digits make an equation hold, because it is true only
 * within the slack, `otherwise` takes the place of its "=".
 */
export function roundFormula(rows: readonly string[], otherwise = "="): string[] {
  const parsed = rows.map(tokensOf).map((tokens) => ({ tokens, claims: claimsIn(tokens) }));
  // From the last to the first, since one line's result is the next one's operand.
  const all = parsed.flatMap(({ claims }) => claims).reverse();
  const digits = new Digits();
  while (all.filter((claim) => digits.improve(claim)).length > 0);

  return parsed.map(({ tokens, claims }) => {
    const texts = [...tokens];
    placesRead(tokens).forEach((place, i, places) => {
      const token = tokens[place]!;
      if (typeof token === "string") return;
      const text = formatNumber(digits.value(token) && token.value, 0, digits.decimals(token));
      texts[place] = Number.isNaN(token.value)
        ? "NaN"
        : numberTex(text, tokens[places[i - 1]!], tokens[places[i + 1]!]);
    });
    for (const claim of claims)
      if (claim.relation === "=" && !holds(claim, digits)) texts[claim.place] = otherwise;
    return (texts as string[]).join("");
  });
}
