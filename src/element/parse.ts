/** Text that an attribute cannot take. The message says what it must be. */
export class ParseError extends Error {}

export type Parser<T> = (text: string) => T;

function refuse(rule: string): never {
  throw new ParseError(rule);
}

// Leading zeros are refused: "1,000,000" is more likely a million than a vector.
const DECIMAL = /^[+-]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** The minus sign, and the dashes that word processors and Markdown filters put in its place. */
const MINUS = /[−‐‑‒–﹣－]/g;

function toNumber(text: string): number {
  const plain = text.trim().replace(MINUS, "-");
  return DECIMAL.test(plain) ? Number(plain) : NaN;
}

export const text: Parser<string> = (value) => value;

export const number: Parser<number> = (value) => {
  const parsed = toNumber(value);
  return Number.isFinite(parsed) ? parsed : refuse('must be one number, such as "1.5"');
};

export const pixels: Parser<number> = (value) => {
  const parsed = toNumber(value.replace(/px\s*$/, ""));
  return parsed > 0 && parsed < Infinity ? parsed : refuse('must be a number of pixels, such as "400"');
};

export const step: Parser<number | string> = (value) => {
  if (value === "first" || value === "last") return value;
  return /^[1-9]\d*$/.test(value)
    ? Number(value)
    : refuse('must be a whole number from 1, "first" or "last"');
};

/** Commas part the numbers, or else spaces do. A mix, as in "1,5 2", may hold a decimal comma. */
function numbers(count: number, rule: string): Parser<number[]> {
  return (value) => {
    const list = value.trim().replace(/^\[(.*)\]$|^\((.*)\)$/s, "$1$2");
    const parts = list.trim().split(list.includes(",") ? "," : /\s+/);
    const parsed = parts.map(toNumber);
    if (parsed.length === count && parsed.every(Number.isFinite)) return parsed;
    return refuse(`${rule} (parted by spaces or by commas, with a point for decimals)`);
  };
}

export const vector = numbers(3, 'must be three numbers, such as "1 2.5 -3"');
export const quaternion = numbers(4, 'must be four numbers x y z w, such as "0 0 0 1"');

/** Numbers in threes, as one flat list. Where commas and spaces mix, one must part the threes, or a comma may be decimal. */
export const triples: Parser<number[]> = (value) => {
  const numbersIn = (part: string): number[] =>
    part
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(toNumber);
  const groups = value.split(/[;[\]()]/);
  const inThrees = (group: string): boolean =>
    [/,/, /(?<=\d)\s+(?=[^\s,])/].some((gap) =>
      group.split(gap).every((part) => numbersIn(part).length % 3 === 0),
    );
  const parsed = groups.flatMap(numbersIn);
  if (parsed.length > 0 && groups.every(inThrees) && parsed.every(Number.isFinite)) return parsed;
  return refuse('must be numbers in threes, such as "0 0 0, 1 0 0, 0 1.5 0" (with a point for decimals)');
};

export const flag: Parser<boolean> = (value) => {
  const word = value.trim().toLowerCase();
  if (word === "false") return false;
  return word === "" || word === "true" || refuse('must be "true", "false" or empty');
};

export function oneOf(...choices: string[]): Parser<string> {
  return (value) => (choices.includes(value) ? value : refuse(`must be "${choices.join('" or "')}"`));
}

function fromJson(value: string): unknown {
  try {
    return JSON.parse(value);
  } catch {
    return null;
  }
}

/** Two names as `a b` or `a, b`; as JSON where a name itself holds a space or a comma. */
export const twoNames: Parser<string[]> = (value) => {
  const list = value.trim();
  const names = list.startsWith("[") ? fromJson(list) : list.split(/\s*,\s*|\s+/);
  const isName = (name: unknown): name is string => typeof name === "string" && name !== "";
  if (Array.isArray(names) && names.length === 2 && names.every(isName)) return names;
  return refuse('must be the names of two shapes, such as "box ball"');
};

export const vectors: Parser<number[][]> = (value) =>
  triples(value).flatMap((_, i, all) => (i % 3 === 0 ? [all.slice(i, i + 3)] : []));

export function json(example: string): Parser<unknown> {
  return (value) => fromJson(value) ?? refuse(`must be JSON, such as ${example}`);
}
