// Reads the numeric parts of a formula as a reader with a calculator would: each number is just what it
// says. It shares no code with the rounding that it checks.

const isVector = Array.isArray;
const lift = (f) => (x, y) =>
  isVector(x)
    ? x.map((part, i) => f(part, isVector(y) ? y[i] : y))
    : isVector(y)
      ? y.map((part) => f(x, part))
      : f(x, y);

const plus = lift((x, y) => x + y);
const minus = lift((x, y) => x - y);
const times = lift((x, y) => x * y);
const over = lift((x, y) => x / y);
const [min, max] = [lift(Math.min), lift(Math.max)];
const { abs, sqrt } = Math;
const dot = (u, v) => times(u, v).reduce(plus);
const cross = (u, v) =>
  u.length === 2
    ? u[0] * v[1] - u[1] * v[0]
    : [1, 2, 0].map((j) => u[j] * v[(j + 1) % 3] - u[(j + 1) % 3] * v[j]);
const product = (x, y) => (isVector(x) && isVector(y) ? cross(x, y) : times(x, y));

const withExponents = (tex) => tex.replaceAll(/\{\\times\}10\^\{(-?\d+)\}/g, "e$1");

const TOKEN = /[\d.]+(?:e-?\d+)?|\\operatorname\{clamp\}|\\[a-zA-Z]+|\S/g;
const ARITHMETIC =
  /^([\d.e-]+|[-+(){},^]|\\(times|cdot|frac|sqrt|min|max|infty|[lr][vV]ert|operatorname\{clamp\}))$/;

/** The value of some TeX, or `null` if it has symbols in it. */
export function evaluate(tex) {
  const tokens = withExponents(tex).match(TOKEN) ?? [];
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
    if (token === "\\lVert") return closed(sqrt([sum()].flat().map(square).reduce(plus)), "\\rVert");
    if (token === "\\frac") return over(atom(), atom());
    if (token === "\\sqrt") return sqrt(atom());
    if (token === "\\min" || token === "\\max") return [atom()].flat().reduce(token === "\\min" ? min : max);
    if (token === "\\operatorname{clamp}") {
      const [x, low, high] = atom();
      return min(max(x, low), high);
    }
    if (token !== "\\infty" && Number.isNaN(Number(token))) throw new Error(`Unexpected ${token} in ${tex}`);
    return token === "\\infty" ? Infinity : Number(token);
  }
  const square = (x) => x * x;
  function factor() {
    if (take("-")) return minus(0, factor());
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

const numbersIn = (tex) => withExponents(tex).match(/[\d.]+(e-?\d+)?|\\infty/g);

/** What a number's last digit is worth. Zeros at its end are dropped, so it has at least the usual digits. */
function placeOf(text) {
  const [digits, exponent = 0] = text.split("e");
  const size = Number(text);
  const usual = size >= 0.1 && size < 1e7 ? -2 : Math.floor(Math.log10(size) + 1e-9) - 1;
  return 10 ** Math.min(usual, Number(exponent) - (digits.split(".")[1]?.length ?? 0));
}

/** The left side, rounded to the digits of the right, gives the right. A 0 goes by the left's largest number. */
function equal(x, y, left, right) {
  const largest = String(Math.max(...numbersIn(left).map(Number).filter(Number.isFinite), 1e-300));
  return [x].flat().every((part, i) => {
    const result = [y].flat()[i];
    const place = result === 0 ? Math.min(0.01, Number(largest) / 10) : placeOf(numbersIn(right)[i]);
    return part === result || Math.abs(part - result) <= 0.50001 * place;
  });
}

const RELATIONS = {
  "=": equal,
  "<": (x, y) => x < y,
  ">": (x, y) => x > y,
  "\\le": (x, y) => x <= y,
  "\\ge": (x, y) => x >= y,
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
        const [left, right] = i % 2 === 1 ? [evaluate(pieces[i - 1]), evaluate(pieces[i + 1])] : [null, null];
        return left !== null && right !== null
          ? [
              {
                text: pieces.slice(i - 1, i + 2).join(""),
                holds: RELATIONS[relation](left, right, pieces[i - 1], pieces[i + 1]),
              },
            ]
          : [];
      });
    });
}
