// A threshold that is too generous is wrong first where the domain ends: at the least gap, angle and size, and
// as a rule at several of them at once. Chance alone never goes there, so these scenes are built to.
import { contact } from "../../geometry/index.ts";
import type { ConvexKind, ConvexShape } from "../../geometry/shapes.ts";
import { along, commonNormal, dot, length, perpendicular, scale, type Vec3 } from "../../geometry/vector.ts";
import { turned } from "./edit.ts";
import { CLEAR_ANGLE, CLEAR_DISTANCE, clearanceFor, JUST_OVER } from "./fairness.ts";
import type { Family } from "./families.ts";
import { directionsOf, normalsOf } from "./features.ts";
import { atDistance, facing, joined, nudged, type Aim } from "./placement.ts";
import type { Random } from "./random.ts";
import { extremeShape, randomAxis, randomDirection, squareShape } from "./randomShapes.ts";
import type { Pair } from "./scene.ts";

/** Two shapes, and a direction in which a gap between them would be hard to find. */
type Posed = readonly [pair: Pair, way: Vec3];

const anyFeaturesOf = (shape: ConvexShape): Vec3[] => [...directionsOf(shape), ...normalsOf(shape)];
const isLine = (shape: ConvexShape): boolean => directionsOf(shape).length === 1;

/** The scenes at the limits of the standard level. One sort that is listed twice is drawn twice as often. */
export function limitFamilies(kindA: ConvexKind, kindB: ConvexKind, random: Random): Family[] {
  const aim = (from: number, to: number, reach = random.pick([1, 6, 15])): Aim => ({
    fraction: () => random.between(from, to),
    direction: () => randomDirection(random),
    reach,
  });
  const [least, greatest] = [(): number => 0, (): number => 1];
  const small = (): number => random.between(0, 0.4);
  const mixed = (): number => random.pick([0, 0, 1, 1, random.next()]);
  const anySizes = (): (() => number) => random.pick([least, small, mixed, mixed, greatest]);
  const extreme = (ofA = anySizes(), ofB = ofA): Pair => [
    extremeShape(kindA, random, ofA),
    extremeShape(kindB, random, ofB),
  ];
  const unlike: Family = () => extreme(anySizes(), anySizes());
  const square = (sides: number[], sizes: number[]): Pair => [
    squareShape(kindA, random, sides, sizes),
    squareShape(kindB, random, sides, sizes),
  ];

  /** Along an edge or a normal, or at right angles to two of them: every candidate axis is among these. */
  function anyWay(pair: Pair): Posed {
    const features = [...pair.flatMap(anyFeaturesOf), randomDirection(random)];
    const u = random.pick(features);
    return [pair, random.chance(0.4) ? u : (commonNormal(u, random.pick(features)) ?? u)];
  }

  /** An edge or a normal of each, as near to parallel or to square as is fair. */
  function tilted([a, b]: Pair, featuresOf = anyFeaturesOf, isParallel = random.chance(0.5)): Posed {
    const turnsA = b.kind === "aabb" || isLine(a);
    const [still, turning] = turnsA ? [b, a] : [a, b];
    const [u, v] = [random.pick(featuresOf(still)), random.pick(featuresOf(turning))];
    if (!u || !v) return anyWay([a, b]);
    const sine = CLEAR_ANGLE * JUST_OVER * random.pick([1, 1, 10 ** random.next()]);
    const aside = commonNormal(u, v) ?? perpendicular(u);
    // A line beside an edge must also lean clear of the faces at that edge.
    const faces = isLine(turning) ? normalsOf(still).filter((normal) => Math.abs(dot(normal, u)) < 1e-9) : [];
    const leans = !isParallel ? [u] : faces.length > 0 ? faces : [aside];
    const lean = leans.reduce((sum, way) => along(sum, way, sine * random.sign()), [0, 0, 0]);
    // The faces at a hull's edge may be so alike that their leans cancel, or add up to too much.
    if (length(lean) < 1e-6 || length(lean) >= 1) return anyWay([a, b]);
    const wanted = along(lean, isParallel ? u : aside, Math.sqrt(1 - dot(lean, lean)));
    const shape = turned(turning, v, wanted);
    const pair: Pair = turnsA ? [shape, b] : [a, shape];
    return random.chance(0.7) ? [pair, commonNormal(u, wanted)!] : anyWay(pair);
  }

  const crossed = (pair: Pair): Posed => tilted(pair, directionsOf, true);

  /** With the least gap (`side` 1) or overlap (−1) that is fair. */
  function barely(side: number, [pair, way]: Posed): Pair {
    const outward = scale(way, random.sign());
    const touching = facing(pair, outward, aim(0.2, 0.8));
    const gap = side * clearanceFor(touching) * JUST_OVER;
    const placed = nudged(touching, scale(outward, gap));
    return Math.abs(contact(...placed).distance / gap - 1) < 0.001 ? placed : atDistance(placed, gap);
  }

  /** Clear of the nearest edge, then of the next: a narrow target leaves little room for a fair hit. */
  const deepened = (pair: Pair): Pair =>
    [1.1, 1.1, JUST_OVER].reduce((moved, depth) => atDistance(moved, -depth * CLEAR_DISTANCE), pair);

  const atEnds: Aim = {
    fraction: () => random.pick([0, 0, 0.5, 1]),
    direction: () => randomAxis(random),
    reach: 1,
  };
  return [
    () => barely(1, anyWay(unlike())),
    () => barely(1, anyWay(square([0.25, 2, 16], [0.25, 2, 8]))),
    () => barely(1, tilted(extreme())),
    () => barely(1, tilted(unlike())),
    () => barely(1, crossed(random.chance(0.5) ? extreme(small, greatest) : extreme(greatest, small))),
    () => barely(1, crossed(unlike())),
    () => barely(-1, tilted(extreme())),
    () => barely(-1, crossed(extreme(mixed))),
    () => joined(tilted(extreme())[0], aim(0.25, 0.55)),
    () => joined(tilted(extreme(least))[0], aim(0.25, 0.45)),
    () => deepened(joined(crossed(extreme(least))[0], aim(0.25, 0.45))),
    () => joined(square([0.25, 0.5], [0.25]), atEnds),
    () => joined(extreme(greatest), aim(0.3, 0.55, random.pick([600, 6000]))),
  ];
}
