// Kinds of scene in which intersection tests go wrong. The library only helps to set a scene up (it slides
// shapes together); what the right answer is, the oracle alone says.
import { closestPoint, contact, support } from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { scaleOf } from "./oracle.ts";
import { dot, moved, PLACES, scaled, shapeFrom, step, turned } from "./randomShapes.ts";

export const build = (fields) => makeShape(fields.kind, fields);

const anyShape = (random, kind) =>
  shapeFrom(
    kind,
    () => random.between(-2, 2),
    () => random.between(0.1, 1.5),
  );

/** Three or four corners, drawn out along an axis: faces that are parallel, and have several points each. */
function prism(random) {
  const base = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, random.pick([0, -1, -2])],
  ].slice(0, random.pick([3, 4]));
  const axis = random.pick([0, 1, 2]);
  return [-1, 1].flatMap((end) => base.map((p) => p.toSpliced(axis, 0, end)));
}

function gridShape(random, kind) {
  const shape = shapeFrom(
    kind,
    () => random.pick([-2, -1, 0, 0, 1, 1, 2]),
    () => random.pick([0.5, 1, 2]),
  );
  if (kind === "hull" && random.pick([true, false, false])) shape.points = prism(random);
  return (kind === "obb" || kind === "hull") && random.pick([true, false])
    ? {
        ...shape,
        quaternion: random.pick([
          [0, 0, 0, 1],
          [0, 1, 0, 1],
          [0, 1, 0, 2],
        ]),
      }
    : shape;
}

/** Some of a shape's sizes shrunk by the factor `thinness()`, which may be 0. */
function squeezed(random, shape, thinness) {
  const maybe = (size) => random.pick([size, size * thinness(), size * thinness()]);
  const result = { ...shape };
  if (shape.halfSize) result.halfSize = shape.halfSize.map(maybe);
  if (shape.radius) result.radius = maybe(shape.radius);
  if (shape.end) result.end = random.pick([shape.end, step(shape.start, random.vector(), thinness())]);
  if (shape.points) {
    // Flattened across one or two directions, which need not be its own axes.
    const across = () => random.pick([[1, 0, 0], [0, 1, 0], random.vector()]);
    for (const way of random.pick([[across()], [across(), across()]])) {
      const share = (thinness() - 1) / dot(way, way);
      result.points = result.points.map((p) => step(p, way, share * dot(p, way)));
    }
  }
  if (shape.kind !== "triangle") return result;
  const b = random.pick([shape.b, shape.b, step(shape.a, random.vector(), thinness())]);
  const onLine = step(shape.a, step(b, shape.a, -1), random.pick([0, 0.4, 0.5, 1, 2]));
  const corners = [shape.a, b, step(onLine, random.vector(), thinness())];
  const first = random.pick([0, 1, 2]);
  return { ...shape, a: corners[first], b: corners[(first + 1) % 3], c: corners[(first + 2) % 3] };
}

/** `b` slid until the gap is `share` of the scene's size. */
function slid([a, b], share = 0) {
  const { distance, normal } = contact(build(a), build(b));
  return Number.isFinite(distance) ? [a, moved(b, normal, share * scaleOf(a, b) - distance)] : [a, b];
}

/** Touching, or apart or overlapping by little: just beyond the contract's limit, or about the tolerance. */
const nearly = (random, pair) =>
  slid(pair, random.pick([0, 0, 1, -1]) * random.pick([1e-7, 2e-9, 5e-9, random.magnitude(-15, -9)]));
const oftenNear = (random, pair) => random.pick([pair, nearly(random, pair), nearly(random, pair)]);

/** A hull's turn is worked into its points and rounded, so that its faces are not quite flat. */
function baked(shape) {
  if (!shape.points) return shape;
  const [axis, w] = [shape.quaternion.slice(0, 3), shape.quaternion[3]];
  const points = shape.points.map((position) => turned({ position }, axis, w).position);
  return { ...shape, points, quaternion: [0, 0, 0, 1] };
}

function bothTurned(random, pair) {
  const [axis, w] = [random.vector(), random.between(-1, 1)];
  return pair.map((shape) => baked(turned(shape, axis, w)));
}

/** A ray that is sent at a corner, an edge or the middle of a shape. */
function aimedAt(random, shape) {
  const places = PLACES.filter((name) => name in shape).map((name) => shape[name]);
  if (shape.points) places.push(...[0, 1, 2].map(() => support(build(shape), random.vector())));
  const outside = closestPoint(build(shape), random.vector(9));
  const [p, q] = [0, 1].map(() => random.pick([...places, outside]));
  const target = step(p, step(q, p, -1), random.pick([0, 0.5, 0.3]));
  const origin = random.pick([
    random.vector(6),
    random.vector(6),
    step(p, step(p, q, -1), 2).map((x) => x || 1),
  ]);
  const direction = step(target, origin, -1);
  return [{ kind: "ray", origin, direction: direction.some((x) => x !== 0) ? direction : [1, 0, 0] }, shape];
}

const general = (random, kinds) => kinds.map((kind) => anyShape(random, kind));
const grid = (random, kinds) => kinds.map((kind) => gridShape(random, kind));
const gridOrResting = (random, kinds) => random.pick([(pair) => pair, slid])(grid(random, kinds));
const mixed = (random, kinds) => oftenNear(random, random.pick([general, grid])(random, kinds));
const thin = (random, pair) => pair.map((shape) => squeezed(random, shape, () => random.magnitude(-16, -3)));

/** Each takes a random stream and two kinds, and gives two shapes. */
export const FAMILIES = {
  random: general,
  grid,
  touching: (random, kinds) => slid(general(random, kinds)),
  near: (random, kinds) => nearly(random, general(random, kinds)),
  resting: (random, kinds) => nearly(random, grid(random, kinds)),
  decimal: (random, kinds) =>
    gridOrResting(random, kinds).map((shape) => moved(scaled(shape, 0.1), [0.3, 0.1, 0.7])),
  tilted: (random, kinds) => oftenNear(random, bothTurned(random, gridOrResting(random, kinds))),
  scaled(random, kinds) {
    const factor = random.magnitude(-15, 13);
    return mixed(random, kinds).map((shape) => scaled(shape, factor));
  },
  far(random, kinds) {
    const offset = random.vector(random.magnitude(3, 7));
    return oftenNear(
      random,
      mixed(random, kinds).map((shape) => moved(shape, offset)),
    );
  },
  collapsed: (random, kinds) =>
    oftenNear(
      random,
      mixed(random, kinds).map((shape) => squeezed(random, shape, () => 0)),
    ),
  sliver: (random, kinds) => oftenNear(random, thin(random, mixed(random, kinds))),
  askew(random, kinds) {
    const [a, b] = random.pick([(pair) => pair, (pair) => thin(random, pair)])(gridOrResting(random, kinds));
    const pair = [a, turned(b, random.vector(random.magnitude(-16, -2)), 1)];
    return oftenNear(random, random.pick([pair, bothTurned(random, pair)]));
  },
  aimed(random, kinds) {
    const shapes = [general(random, kinds), grid(random, kinds), thin(random, general(random, kinds))];
    return aimedAt(random, random.pick(random.pick(shapes)));
  },
};
