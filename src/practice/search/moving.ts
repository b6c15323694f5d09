// A sweep's scenes are the others, set in motion.
import { sweep } from "../../geometry/index.ts";
import type { Bounded } from "../../geometry/shapes.ts";
import { maxAbs, scale, type Vec3 } from "../../geometry/vector.ts";
import { shaken } from "../answers/judge.ts";
import { moved } from "./edit.ts";
import { clearanceFor } from "./fairness.ts";
import type { Random } from "./random.ts";
import { randomAxis, randomDirection } from "./randomShapes.ts";
import type { Pair, Scene } from "./scene.ts";

/** The first shape starts where it is, or passes through there, or stops short of it. */
export function inMotion([a, b]: Pair, random: Random, strict: boolean): Scene {
  const way = random.chance(0.3) ? randomAxis(random) : randomDirection(random);
  const move = scale(way, random.pick([1, 4, 4, 8, 16, ...(strict ? [0] : [])])).map(
    (x) => x + 0,
  ) as unknown as Vec3;
  return { pair: [moved(a, scale(move, -random.pick([0, 0.25, 0.5, 0.5, 0.75, 1, 1.25]))), b], move };
}

const hits = ({ pair: [a, b], move }: Scene): boolean => sweep(a as Bounded, b, move!) !== null;

/** For shapes that start apart: whether the sweep hits, or `null` if a small shift would change that. */
export function clearSweep(scene: Scene): boolean | null {
  const isHit = hits(scene);
  const clearance = Math.max(clearanceFor(scene.pair), maxAbs(scene.move!) / 1000);
  return shaken(scene, 2 * clearance).every((other) => hits(other) === isHit) ? isHit : null;
}
