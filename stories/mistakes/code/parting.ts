export function faulty(
  sum: number,
  change: number,
): number {
  // The contact's impulse, after this change.
  return sum + change;
}

export function mended(
  sum: number,
  change: number,
): number {
  // The contact's impulse, after this change.
  return Math.max(0, sum + change);
}
