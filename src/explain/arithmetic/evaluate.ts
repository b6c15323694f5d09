// Works out a piece of a formula as a reader with a calculator would.
import { clamp, cross, type Vec3 } from "../../geometry/vector.ts";
import type { Numeral, Token } from "./tokens.ts";

/** One number, or the parts of a vector or of a list. */
export type Value = readonly number[];

const NOT_A_NUMBER: Value = [NaN];

const scalar = (x: Value): number => (x.length === 1 ? x[0]! : NaN);
const scaled = (x: Value, k: number): Value => x.map((part) => part * k);
const plus = (x: Value, y: Value): Value =>
  x.length === y.length ? x.map((p, i) => p + y[i]!) : NOT_A_NUMBER;

function product(x: Value, operator: string, y: Value): Value {
  if (operator === "/") return x.map((part) => part / scalar(y));
  if (x.length === 1 || y.length === 1) return x.length === 1 ? scaled(y, scalar(x)) : scaled(x, scalar(y));
  if (operator === "\\cdot") return [x.reduce((sum, part, i) => sum + part * (y[i] ?? NaN), 0)];
  if (x.length === 2 && y.length === 2) return [x[0]! * y[1]! - x[1]! * y[0]!];
  return x.length === 3 && y.length === 3 ? cross(x as Vec3, y as Vec3) : NOT_A_NUMBER;
}

/** The value of some tokens, or `null` if they hold a symbol or anything else that is no arithmetic. */
export function evaluate(tokens: readonly Token[], read: (numeral: Numeral) => number): Value | null {
  let at = 0;
  const take = (...wanted: string[]): string | undefined => {
    const found = wanted.find((text) => text === tokens[at]);
    if (found) at++;
    return found;
  };
  const until = (closer: string, value: Value): Value => (take(closer) ? value : NOT_A_NUMBER);

  function list(): Value {
    const items = [sum()];
    while (take(",")) items.push(sum());
    return items.length === 1 ? items[0]! : items.map(scalar);
  }

  function atom(): Value {
    const token = tokens[at++] ?? "?";
    if (typeof token !== "string") return [read(token)];
    if (token === "(") return until(")", list());
    if (token === "{") return until("}", sum());
    if (token === "|") return until("|", [Math.hypot(...sum())]);
    if (token === "\\|") return until("\\|", [Math.hypot(...sum())]);
    if (token === "\\lvert") return until("\\rvert", [Math.hypot(...sum())]);
    if (token === "\\lVert") return until("\\rVert", [Math.hypot(...sum())]);
    if (/^\\[dt]?frac$/.test(token)) return product(atom(), "/", atom());
    if (token === "\\sqrt") return [Math.sqrt(Math.max(scalar(atom()), 0))];
    if (token === "\\min") return [Math.min(...atom())];
    if (token === "\\max") return [Math.max(...atom())];
    if (token === "\\infty") return [Infinity];
    if (token !== "\\operatorname{clamp}") return [Number(token.replace(/\{\\times\}10\^\{(.+)\}/, "e$1"))];
    const [x = NaN, low = NaN, high = NaN] = atom();
    return [clamp(x, low, high)];
  }

  function factor(): Value {
    if (take("-")) return scaled(factor(), -1);
    const base = atom();
    return take("^") ? [scalar(base) ** scalar(atom())] : base;
  }

  function term(): Value {
    let value = factor();
    for (let sign; (sign = take("\\times", "\\cdot", "/"));) value = product(value, sign, factor());
    return value;
  }

  function sum(): Value {
    let value = term();
    for (let sign; (sign = take("+", "-"));) value = plus(value, scaled(term(), sign === "+" ? 1 : -1));
    return value;
  }

  const value = sum();
  return at === tokens.length && !value.some(Number.isNaN) ? value : null;
}
