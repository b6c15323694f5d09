// Seeded scenes for the pair tests and the scene benchmark, as fields for the constructors.

export function seeded(seed) {
  let state = (seed * 2654435761) >>> 0;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const BOUNDED = ["point", "segment", "triangle", "sphere", "capsule", "aabb", "obb"];

/** Chooses a shape about `size` across, and returns the function that gives its fields at a position. */
export function randomForm(kind, size, random) {
  const vector = (length) => [0, 1, 2].map(() => (random() - 0.5) * length);
  const [u, v, w, aim, rotation] = [vector(size), vector(size), vector(size), vector(2), vector(6)];
  const halfSize = [0, 1, 2].map(() => (0.2 + 0.3 * random()) * size);
  const radius = halfSize[0];
  const plus = (p, q) => p.map((x, i) => x + q[i]);
  const distance = (p) => p.reduce((sum, x, i) => sum + x * aim[i], 0) / Math.hypot(...aim);
  return {
    point: (p) => ({ position: p }),
    segment: (p) => ({ start: plus(p, u), end: plus(p, v) }),
    ray: (p) => ({ origin: p, direction: aim }),
    plane: (p) => ({ normal: aim, distance: distance(p) }),
    triangle: (p) => ({ a: plus(p, u), b: plus(p, v), c: plus(p, w) }),
    sphere: (p) => ({ center: p, radius }),
    capsule: (p) => ({ start: plus(p, u), end: plus(p, v), radius: radius / 2 }),
    aabb: (p) => ({ center: p, halfSize }),
    obb: (p) => ({ center: p, halfSize, rotation }),
  }[kind];
}
