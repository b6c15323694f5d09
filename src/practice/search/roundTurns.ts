// Unit vectors and quaternions that can be written out in full, such as (0.6, 0.8, 0).

type Turn = readonly number[];

/** Every list of `count` whole numbers, none negative, whose squares add up to `total`. */
function squareSums(count: number, total: number): number[][] {
  const root = Math.floor(Math.sqrt(total));
  if (count === 1) return root * root === total ? [[root]] : [];
  const found: number[][] = [];
  for (let first = 0; first <= root; first++)
    for (const rest of squareSums(count - 1, total - first * first)) found.push([first, ...rest]);
  return found;
}

const known = new Map<string, Turn[]>();

function unitTurns(count: number, denominator: number): Turn[] {
  const key = `${count}/${denominator}`;
  if (!known.has(key)) {
    const turns = squareSums(count, denominator ** 2).map((parts) => parts.map((part) => part / denominator));
    known.set(key, turns);
  }
  return known.get(key)!;
}

const nearby = new WeakMap<Turn, Turn[]>();

/** The few round turns nearest to `turn` at each fineness, from whole numbers to two decimals. */
export function roundTurnsNear(turn: Turn): Turn[] {
  if (!nearby.has(turn)) nearby.set(turn, findNear(turn));
  return nearby.get(turn)!;
}

function findNear(turn: Turn): Turn[] {
  const likeness = (other: Turn): number =>
    other.reduce((sum, part, i) => sum + part * Math.abs(turn[i]!), 0);
  const signed = (other: Turn): Turn => other.map((part, i) => (turn[i]! < 0 ? 0 - part : part));
  const denominators = turn.length === 4 ? [1, 2, 5, 10, 25] : [1, 5, 25];
  const near = denominators.flatMap((denominator) =>
    unitTurns(turn.length, denominator)
      .map((other) => ({ other, score: likeness(other) }))
      .sort((p, q) => q.score - p.score)
      .slice(0, 3)
      .map(({ other }) => signed(other)),
  );
  return turn.length === 4 ? [[0, 0, 0, 1], ...near] : near;
}
