/** The vector helpers. They stand in the starter code, and are there too for code that has deleted them. */
export const HELPERS = `const add = (u, v) => u.map((x, i) => x + v[i]);
const sub = (u, v) => u.map((x, i) => x - v[i]);
const scale = (v, k) => v.map((x) => x * k);
const dot = (u, v) => u[0]*v[0] + u[1]*v[1] + u[2]*v[2];
const cross = (u, v) => [
  u[1]*v[2] - u[2]*v[1],
  u[2]*v[0] - u[0]*v[2],
  u[0]*v[1] - u[1]*v[0],
];
const length = (v) => Math.sqrt(dot(v, v));
const normalize = (v) => scale(v, 1 / (length(v) || 1));
const clamp = (x, lo, hi) => Math.max(lo, Math.min(x, hi));
`;

/** What `tangency/vector` has besides. Code must import these, since a field or a variable often has such a name. */
export const MORE_HELPERS = `{
  distance: (p, q) => length(sub(p, q)),
  along: (p, direction, t) => add(p, scale(direction, t)),
  midpoint: (p, q) => scale(add(p, q), 0.5),
  negate: (v) => v.map((x) => 0 - x),
}`;

/** Stored drafts may hold the starter's earlier `normalize`, which gave NaN for zero. */
export const withCurrentHelpers = (draft: string): string =>
  draft.replace(
    /^const normalize = \(v\) => scale\(v, 1 \/ length\(v\)\);(?=\r?\nconst clamp )/m,
    /^const normalize.*/m.exec(HELPERS)![0],
  );

const DECLARATIONS = HELPERS.trimEnd().split(/\n(?=const)/);
export const HELPER_NAMES = DECLARATIONS.map((text) => text.split(" ")[1]!);

/**
 * Blanks each helper that still stands as the starter had it, line for line. The sandbox's copy takes over, which
 * a learner's own of that name may hide, and a call at the top level can reach from above.
 */
export const withoutStockHelpers = (code: string): string =>
  DECLARATIONS.reduce(
    (rest, text) => rest.replace(`\n${text}`, `\n;${text.replace(/[^\n]/g, "")}`),
    `\n${code}`,
  ).slice(1);
