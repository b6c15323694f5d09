/** A number in a formula, before it is rounded. It reads as 0 up to `noise`. */
export interface Numeral {
  readonly value: number;
  readonly noise: number;
  /** The fewest decimals to show. */
  readonly decimals: number;
}

/** A piece of TeX: a command, a character, a number that was typed, or a numeral. */
export type Token = string | Numeral;

/** A numeral as text, so that pieces of a formula can be joined like any strings. */
export const written = ({ value, noise, decimals }: Numeral): string =>
  `\uE000${value} ${noise} ${decimals}\uE001`;

const TOKEN =
  /\uE000(\S+) (\S+) (\d+)\uE001|\d*\.?\d+(?:\{\\times\}10\^\{-?\d+\})?|\\(?:tone|textcolor|operatorname|begin|end)\{[^{}]*\}|\\[a-zA-Z]+|\\?[^]/g;

/** Joined again, the tokens spell the TeX. */
export const tokensOf = (tex: string): Token[] =>
  [...tex.matchAll(TOKEN)].map(([text, value, noise, decimals]) =>
    value === undefined ? text : { value: Number(value), noise: Number(noise), decimals: Number(decimals) },
  );

const UNREAD = /^(\s|&|\\[ ,;:!]|\\left|\\right)$/;
const COLOUR = /^\\(tone|textcolor)\{/;

/** The places of the tokens that are read: all but spaces and colours, whose braces group nothing. */
export function placesRead(tokens: readonly Token[]): number[] {
  const isColour = (token?: Token): boolean => typeof token === "string" && COLOUR.test(token);
  const openBracesRead: boolean[] = [];
  return [...tokens.keys()].filter((i) => {
    const token = tokens[i];
    if (token === "{") openBracesRead.push(!isColour(tokens[i - 1]));
    if (token === "{") return openBracesRead.at(-1);
    if (token === "}") return openBracesRead.pop() ?? true;
    return typeof token !== "string" || !(UNREAD.test(token) || isColour(token));
  });
}
