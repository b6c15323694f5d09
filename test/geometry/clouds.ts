// Sets of points on which hull builders go wrong, or take quadratic time.
import { step, turned } from "../oracle/randomShapes.ts";

export const CUBE_POINTS = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [1, 2, 4].map((bit) => (i & bit ? 1 : -1)));

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const circle = (count, y) =>
  times(count, (i) => [Math.cos((2 * Math.PI * i) / count), y, Math.sin((2 * Math.PI * i) / count)]);
const tilted = (points) => points.map((position) => turned({ position }, [0.3, 0.5, 0.7], 1).position);
const cylinder = (_, count) => [...circle(count / 2, -1), ...circle(count / 2, 1)];

/** Each takes a random stream and about how many points to give. */
export const CLOUDS = {
  block: (random, count) => times(count, () => random.vector()),
  sphere: (random, count) =>
    times(count, () => random.vector()).map((v) => step([0, 0, 0], v, 1 / Math.hypot(...v))),
  cubeFaces: (random, count) => [
    ...times(count - 8, (i) => random.vector().with(i % 3, random.pick([-1, 1]))).map((p, i) =>
      i % 5 ? p : p.with((i + 1) % 3, 1),
    ),
    ...CUBE_POINTS,
  ],
  lattice: (random, count) =>
    times(count, () => random.vector(3).map(Math.round)).filter(([x, y, z]) => x + y + z <= 2),
  cylinder,
  tiltedCylinder: (random, count) => tilted(cylinder(random, count)),
  singlePrecision: (random, count) => tilted(cylinder(random, count)).map((p) => p.map(Math.fround)),
  twoCones: (_, count) => [...circle(count, 0), [0, 0.1, 0], [0, -0.1, 0]],
  wafer: (random, count) => tilted(times(count, () => random.vector()).map(([x, y, z]) => [x, 1e-8 * y, z])),
  disc: (_, count) => tilted(circle(count, 0)),
};
