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
const normalize = (v) => scale(v, 1 / length(v));
const clamp = (x, lo, hi) => Math.max(lo, Math.min(x, hi));
`;
