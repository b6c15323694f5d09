import { makeShape } from "../../geometry/makeShape.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { ConvexKind, ConvexShape } from "../../geometry/shapes.ts";
import {
  add,
  along,
  commonNormal,
  midpoint,
  perpendicular,
  scale,
  unit,
  type Vec3,
} from "../../geometry/vector.ts";
import { withField } from "./edit.ts";
import { GREATEST_SIZE, JUST_OVER, SHORTEST_EDGE, SMALLEST_SIZE } from "./fairness.ts";
import type { Random } from "./random.ts";

export const randomAxis = (random: Random): Vec3 => scale(random.pick(WORLD_AXES), random.sign());

/** Any direction, but often one along an axis or in a plane of two axes, where zeros turn up. */
export function randomDirection(random: Random): Vec3 {
  if (random.chance(0.15)) return randomAxis(random);
  const flat = random.chance(0.15) ? random.pick([0, 1, 2]) : -1;
  const part = (i: number): number => (i === flat ? 0 : random.between(-1, 1));
  return unit([part(0), part(1), part(2)]) ?? randomAxis(random);
}

function randomTurn(random: Random): number[] {
  if (random.chance(0.1)) return [0, 0, 0, 1];
  const half = random.between(0, Math.PI);
  return [...scale(randomDirection(random), Math.sin(half)), Math.cos(half)];
}

/** Where the parts of a shape come from. Each kind draws those that it has. */
interface Supply {
  readonly place: Vec3;
  readonly direction: () => Vec3;
  readonly edges: () => readonly [Vec3, Vec3];
  readonly size: () => number;
  readonly turn: () => readonly number[];
}

const CUBE = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z): Vec3 => [x, y, z])));
const TETRAHEDRON = CUBE.filter(([x, y, z]) => x * y * z > 0);

/** Four to nine points in any order. One may be repeated or inside, and the hull's origin need not be. */
function hullPoints(random: Random, direction: () => Vec3, halfSize: Vec3): Vec3[] {
  const scattered = Array.from({ length: random.pick([5, 6, 7, 8]) }, direction);
  const corners = random.pick([CUBE, TETRAHEDRON, scattered, scattered]);
  const extra = random.pick<Vec3[]>([[], [], [corners[0]!], [[0, 0, 0]]]);
  const shift = random.pick([0, 0, 1]);
  return random
    .shuffled([...corners, ...extra])
    .map(([x, y, z]) => [(x + shift) * halfSize[0], (y - shift) * halfSize[1], (z + shift) * halfSize[2]]);
}

function fieldsFrom(
  kind: ConvexKind,
  random: Random,
  { place, direction, edges, size, turn }: Supply,
): object {
  switch (kind) {
    case "point":
      return { position: place };
    case "segment":
      return { start: place, end: add(place, edges()[0]) };
    case "ray":
      return { origin: place, direction: direction() };
    case "plane":
      return { normal: direction(), distance: place[0] };
    case "triangle": {
      const [a, b, c] = random.shuffled([place, ...edges().map((edge) => add(place, edge))]);
      return { a, b, c };
    }
    case "sphere":
      return { center: place, radius: size() };
    case "capsule":
      return { start: place, end: add(place, edges()[0]), radius: size() };
    case "aabb":
      return { center: place, halfSize: [size(), size(), size()] };
    case "obb":
      return { center: place, halfSize: [size(), size(), size()], quaternion: turn() };
    case "hull":
      return {
        points: hullPoints(random, direction, [size(), size(), size()]),
        position: place,
        quaternion: turn(),
      };
  }
}

/** A shape in no special position, from a cube to a rod or a slab. */
export function looseShape(kind: ConvexKind, random: Random): ConvexShape {
  const edge = (): Vec3 => scale(randomDirection(random), random.between(1, 6));
  const fields = fieldsFrom(kind, random, {
    place: random.vector(-3, 3),
    direction: () => randomDirection(random),
    edges: () => [edge(), edge()],
    size: () => (random.chance(0.3) ? random.between(0.2, 0.6) : random.between(0.6, 3)),
    turn: () => randomTurn(random),
  });
  return makeShape(kind, fields);
}

/** Second edge over first, and the angle between them: from even sides to the flattest and sharpest that are fair. */
const TRIANGLES = [
  [1, 1.05],
  [1, Math.PI / 2],
  [1, 2.3],
  [1, 2.74],
  [9.8, 1.53],
] as const;

/** `share` gives each length: 0 is the least that is fair, and 1 the greatest that is drawn. */
export function extremeShape(kind: ConvexKind, random: Random, share: () => number): ConvexShape {
  const either = (least: number, greatest: number): number =>
    JUST_OVER * least * (greatest / least) ** share();
  const fields = fieldsFrom(kind, random, {
    place: random.vector(-1, 1),
    direction: () => randomDirection(random),
    edges() {
      const [ratio, angle] = random.pick(TRIANGLES);
      const longest = kind === "triangle" ? Math.max(ratio, angle / 1.4) : 1;
      const side = either(SHORTEST_EDGE, (2 * GREATEST_SIZE) / longest);
      const u = randomDirection(random);
      const v = commonNormal(u, randomDirection(random)) ?? perpendicular(u);
      return [scale(u, side), scale(along(scale(u, Math.cos(angle)), v, Math.sin(angle)), side * ratio)];
    },
    size: () => either(SMALLEST_SIZE, GREATEST_SIZE),
    turn: () => randomTurn(random),
  });
  return makeShape(kind, fields);
}

/** A shape lined up with the axes, on which the arithmetic of any solution is exact. */
export function squareShape(
  kind: ConvexKind,
  random: Random,
  sides = [1, 2, 2, 4, 4],
  sizes = [0.5, 1, 1, 1.5, 2, 3],
): ConvexShape {
  const coordinate = (): number => random.pick([-2, -1, 0, 0, 1, 2]);
  const side = random.pick(sides);
  const fields = fieldsFrom(kind, random, {
    place: [coordinate(), coordinate(), coordinate()],
    direction: () => randomAxis(random),
    edges() {
      const [u, v] = random.shuffled(WORLD_AXES);
      return [scale(u!, side * random.sign()), scale(v!, side * random.sign())];
    },
    size: () => random.pick(sizes),
    // The turns with exact quaternions: a half turn about an axis, or a third of a turn about a diagonal.
    turn: () =>
      random.chance(0.5)
        ? random.shuffled([0, 0, 0, 1])
        : [random.sign() / 2, random.sign() / 2, random.sign() / 2, 0.5],
  });
  return makeShape(kind, fields);
}

/** The shape with one or more of its dimensions gone, if it has any to lose. */
export function collapsed(shape: ConvexShape, random: Random): ConvexShape {
  switch (shape.kind) {
    case "segment":
      return { ...shape, end: shape.start };
    case "sphere":
      return { ...shape, radius: 0 };
    case "capsule":
      return {
        ...shape,
        ...random.pick([{ end: shape.start }, { radius: 0 }, { end: shape.start, radius: 0 }]),
      };
    case "triangle": {
      const [p, q] = random.shuffled([shape.a, shape.b, shape.c]) as [Vec3, Vec3];
      const third = random.pick([p, midpoint(p, q), along(scale(q, 2), p, -1)]);
      const [a, b, c] = random.shuffled(random.chance(0.2) ? [p, p, p] : [p, q, third]);
      return makeShape("triangle", { a, b, c });
    }
    case "aabb":
    case "obb": {
      const kept = random.shuffled([0, random.pick([0, 1, 1]), random.pick([0, 1, 1])]);
      return withField(
        shape,
        "halfSize",
        shape.halfSize.map((half, i) => half * kept[i]!),
      );
    }
    case "hull": {
      const kept = random.shuffled([0, random.pick([0, 1, 1]), random.pick([0, 1, 1])]);
      return withField(
        shape,
        "points",
        shape.points.flatMap((p) => p.map((part, i) => part * kept[i]!)),
      );
    }
    case "point":
    case "ray":
    case "plane":
      return shape;
  }
}
