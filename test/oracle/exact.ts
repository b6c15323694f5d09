// Exact arithmetic on BigInt. A double is a fraction whose denominator is a power of two, so a whole scene
// fits on one fine grid of integers, and every later value is a ratio of integers.

export const plus = (u, v) => [u[0] + v[0], u[1] + v[1], u[2] + v[2]];
export const minus = (u, v) => [u[0] - v[0], u[1] - v[1], u[2] - v[2]];
export const times = (v, k) => [v[0] * k, v[1] * k, v[2] * k];
export const inner = (u, v) => u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
export const outer = (u, v) => [
  u[1] * v[2] - u[2] * v[1],
  u[2] * v[0] - u[0] * v[2],
  u[0] * v[1] - u[1] * v[0],
];
export const least = (values) => values.reduce((a, b) => (b < a ? b : a));
export const greatest = (values) => values.reduce((a, b) => (b > a ? b : a));

/** A double as `[numerator, denominator]`. Doubling never rounds. */
export function fraction(x) {
  let doublings = 0;
  for (; !Number.isInteger(x); x *= 2) doublings++;
  return [BigInt(x), 1n << BigInt(doublings)];
}

/** The least power of two that makes all of these doubles whole. */
export const denominatorOf = (numbers) => greatest(numbers.map((x) => fraction(x)[1]));

export function onGrid(x, grid) {
  const [numerator, denominator] = fraction(x);
  return (numerator * grid) / denominator;
}

/** Integers in the same proportion as the doubles: enough for a direction or a quaternion. */
export function proportional(numbers) {
  const grid = denominatorOf(numbers);
  return numbers.map((x) => onGrid(x, grid));
}

/** The only rounding: a finished ratio becomes a double. */
export function ratio(numerator, denominator) {
  const shift = 4 * (denominator.toString(16).length - numerator.toString(16).length) + 80;
  return Number((numerator << BigInt(shift)) / denominator) * 2 ** -shift;
}

/** `value / √squared`, as a double. */
export const overRoot = (value, squared) => (value < 0n ? -1 : 1) * Math.sqrt(ratio(value * value, squared));

export function determinant(rows) {
  if (rows.length === 0) return 1n;
  const minor = (column) => rows.slice(1).map((row) => row.toSpliced(column, 1));
  return rows[0].reduce((sum, entry, i) => sum + (i % 2 ? -entry : entry) * determinant(minor(i)), 0n);
}
