// Random shapes as plain fields, before any constructor has normalised them, and ways to move them.

/** A seeded stream of numbers in [0, 1), with a few ways to draw from it. */
export function randomFrom(seed) {
  let state = seed;
  function next() {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }
  const between = (low, high) => low + next() * (high - low);
  return {
    between,
    pick: (items) => items[Math.floor(next() * items.length)],
    vector: (size = 1) => [0, 1, 2].map(() => between(-size, size)),
    /** Between two powers of ten, evenly in the exponent. */
    magnitude: (low, high) => 10 ** between(low, high),
  };
}

export const KINDS = ["point", "segment", "ray", "plane", "triangle", "sphere", "capsule", "aabb", "obb"];
export const PAIRS = KINDS.flatMap((a, i) => KINDS.slice(i).map((b) => [a, b]));
export const HULL_PAIRS = [...KINDS, "hull"].map((kind) => [kind, "hull"]);
export const BOUNDED = [...KINDS, "hull"].filter((kind) => kind !== "ray" && kind !== "plane");
export const PLACES = ["position", "center", "origin", "start", "end", "a", "b", "c"];

export const dot = (u, v) => u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
export const step = (p, v, t) => p.map((x, i) => x + v[i] * t);
export const apart = (p, q) => Math.hypot(...step(p, q, -1));
const cross = (u, v) =>
  [0, 1, 2].map((i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);

/** A shape whose numbers come from `coordinate()` and `size()`. */
export function shapeFrom(kind, coordinate, size) {
  const place = () => [coordinate(), coordinate(), coordinate()];
  function nonZero(count) {
    const parts = Array.from({ length: count }, coordinate);
    return parts.some((x) => x !== 0) ? parts : nonZero(count);
  }
  const fields = {
    point: () => ({ position: place() }),
    segment: () => ({ start: place(), end: place() }),
    ray: () => ({ origin: place(), direction: nonZero(3) }),
    plane: () => ({ normal: nonZero(3), distance: coordinate() }),
    triangle: () => ({ a: place(), b: place(), c: place() }),
    sphere: () => ({ center: place(), radius: size() }),
    capsule: () => ({ start: place(), end: place(), radius: size() }),
    aabb: () => ({ center: place(), halfSize: [size(), size(), size()] }),
    obb: () => ({ center: place(), halfSize: [size(), size(), size()], quaternion: nonZero(4) }),
    hull: () => ({
      points: Array.from({ length: 1 + (Math.floor(997 * (size() + size() + size())) % 7) }, place),
      position: place(),
      quaternion: nonZero(4),
    }),
  };
  return { kind, ...fields[kind]() };
}

function changed(shape, names, change) {
  return {
    ...shape,
    ...Object.fromEntries(names.filter((name) => name in shape).map((name) => [name, change(shape[name])])),
  };
}

export function moved(shape, by, t = 1) {
  if (shape.kind !== "plane") return changed(shape, PLACES, (p) => step(p, by, t));
  return { ...shape, distance: shape.distance + (t * dot(shape.normal, by)) / Math.hypot(...shape.normal) };
}

export function scaled(shape, factor) {
  const scale = (value) => (Array.isArray(value) ? value.map(scale) : value * factor);
  return changed(shape, [...PLACES, "points", "halfSize", "radius", "distance"], scale);
}

/** Turned about the origin by the quaternion `[...axis, w]`. An AABB becomes an OBB. */
export function turned(shape, axis, w) {
  const squared = dot(axis, axis) + w * w;
  const turn = (v) => step(v, cross(axis, step(cross(axis, v), v, w)), 2 / squared);
  const result = changed(shape, [...PLACES, "direction", "normal"], turn);
  if (!shape.halfSize && !shape.points) return result;
  const [x, y, z, s] = shape.quaternion ?? [0, 0, 0, 1];
  const own = [x, y, z];
  return {
    ...result,
    kind: shape.points ? "hull" : "obb",
    quaternion: [...step(step(cross(axis, own), own, w), axis, s), w * s - dot(axis, own)],
  };
}
