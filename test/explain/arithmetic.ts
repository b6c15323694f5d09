// Reads the numeric parts of a formula as a reader with a calculator would. A shown number is rounded, so
// it stands for a range, and every value here is a { low, high } or a vector of them.

const range = (...values) => ({ low: Math.min(...values), high: Math.max(...values) });
const isVector = Array.isArray;
const lift = (f) => (x, y) =>
  isVector(x)
    ? x.map((part, i) => f(part, isVector(y) ? y[i] : y))
    : isVector(y)
      ? y.map((part) => f(x, part))
      : f(x, y);
const corners = (f) =>
  lift((x, y) => range(f(x.low, y.low), f(x.low, y.high), f(x.high, y.low), f(x.high, y.high)));

const plus = corners((x, y) => x + y);
const minus = corners((x, y) => x - y);
const times = corners((x, y) => x * y);
const over = corners((x, y) => x / y);
const min = corners(Math.min);
const max = corners(Math.max);
const abs = (x) => range(Math.abs(x.low), Math.abs(x.high), ...(x.low < 0 && x.high > 0 ? [0] : []));
const sqrt = (x) => range(Math.sqrt(Math.max(x.low, 0)), Math.sqrt(x.high));
const dot = (u, v) => times(u, v).reduce(plus);
const cross = (u, v) => [1, 2, 0].map((j) => minus(times(u[j], v[(j + 1) % 3]), times(u[(j + 1) % 3], v[j])));
const product = (x, y) => (isVector(x) && isVector(y) ? cross(x, y) : times(x, y));

/** Two decimals, or two significant digits for a small or a huge value. */
function rounded(value) {
  if (value === Infinity) return range(value);
  const plain = value >= 0.1 && value < 1e7;
  const error = value === 0 ? 1e-9 : plain ? 0.00501 : 0.0501 * 10 ** Math.floor(Math.log10(value));
  return range(value - error, value + error);
}

const TOKEN = /[\d.]+(?:e-?\d+)?|\\operatorname\{clamp\}|\\[a-zA-Z]+|\S/g;
const ARITHMETIC =
  /^([\d.e-]+|[-+(){},^]|\\(times|cdot|frac|sqrt|min|max|infty|[lr][vV]ert|operatorname\{clamp\}))$/;

/** The value of some TeX, or `null` if it has symbols in it. */
export function evaluate(tex) {
  const tokens = tex.replaceAll(/\{\\times\}10\^\{(-?\d+)\}/g, "e$1").match(TOKEN) ?? [];
  if (tokens.length === 0 || tokens.some((token) => token === "e" || !ARITHMETIC.test(token))) return null;
  const take = (token) => tokens[0] === token && tokens.shift();
  function closed(value, token) {
    if (!take(token)) throw new Error(`Expected ${token} in ${tex}`);
    return value;
  }
  function atom() {
    const token = tokens.shift();
    if (token === "(") {
      const items = [sum()];
      while (take(",")) items.push(sum());
      return closed(items.length === 1 ? items[0] : items, ")");
    }
    if (token === "{") return closed(sum(), "}");
    if (token === "\\lvert") return closed(abs(sum()), "\\rvert");
    if (token === "\\lVert") return closed(sqrt(sum().map(square).reduce(plus)), "\\rVert");
    if (token === "\\frac") return over(atom(), atom());
    if (token === "\\sqrt") return sqrt(atom());
    if (token === "\\min" || token === "\\max") return [atom()].flat().reduce(token === "\\min" ? min : max);
    if (token === "\\operatorname{clamp}") {
      const [x, low, high] = atom();
      return min(max(x, low), high);
    }
    if (token !== "\\infty" && Number.isNaN(Number(token))) throw new Error(`Unexpected ${token} in ${tex}`);
    return rounded(token === "\\infty" ? Infinity : Number(token));
  }
  const square = (x) => times(abs(x), abs(x));
  function factor() {
    if (take("-")) return minus(range(0), factor());
    const base = atom();
    return take("^") ? closed(square(base), "2") : base;
  }
  function term() {
    let value = factor();
    for (let sign; (sign = take("\\times") || take("\\cdot"));)
      value = (sign === "\\cdot" ? dot : product)(value, factor());
    return value;
  }
  function sum() {
    let value = term();
    for (let sign; (sign = take("+") || take("-"));) value = (sign === "+" ? plus : minus)(value, term());
    return value;
  }
  const value = sum();
  if (tokens.length > 0) throw new Error(`Left over: ${tokens.join(" ")} in ${tex}`);
  return value;
}

const middle = (x) => (x.low + x.high) / 2;

const RELATIONS = {
  "=": (x, y) =>
    [x].flat().every((part, i) => part.low <= [y].flat()[i].high && [y].flat()[i].low <= part.high),
  "<": (x, y) => middle(x) < middle(y),
  ">": (x, y) => middle(x) > middle(y),
  "\\le": (x, y) => x.low <= y.high,
  "\\ge": (x, y) => x.high >= y.low,
};

/** Colour is no part of the sums, so its braces must not group anything. */
function withoutTones(tex) {
  const match = /\\tone\{\w+\}\{/.exec(tex);
  if (!match) return tex;
  const start = match.index + match[0].length;
  let end = start;
  for (let depth = 1; depth > 0; end++) depth += { "{": 1, "}": -1 }[tex[end]] ?? 0;
  return withoutTones(tex.slice(0, match.index) + tex.slice(start, end - 1) + tex.slice(end));
}

/** Each relation in a row that has only numbers on both sides, and whether it holds. */
export function claimsIn(row) {
  return withoutTones(row)
    .split("\\qquad")
    .flatMap((chain) => {
      const pieces = chain.split(/(=|<|>|\\le\b|\\ge\b)/);
      return pieces.flatMap((relation, i) => {
        const [left, right] = i % 2 === 1 ? [evaluate(pieces[i - 1]), evaluate(pieces[i + 1])] : [];
        return left && right
          ? [{ text: pieces.slice(i - 1, i + 2).join(""), holds: RELATIONS[relation](left, right) }]
          : [];
      });
    });
}
