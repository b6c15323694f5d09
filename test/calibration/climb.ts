// Where a threshold starts to go wrong, found without the search's families: by changing a scene's numbers at random,
// and keeping each change that leaves it fair and shows up a smaller value.
import { makeShape } from "../../src/geometry/makeShape.ts";
import { length } from "../../src/geometry/vector.ts";
import { fieldsOf } from "../../src/practice/search/edit.ts";
import { fairContact, GREATEST_SIZE, JUST_OVER } from "../../src/practice/search/fairness.ts";
import { sidesOf } from "../../src/practice/search/features.ts";
import { Random } from "../../src/practice/search/random.ts";
import { TOO_GENEROUS, withThresholds } from "../practice/solutions/thresholds.ts";

/** How far below the least value that the search finds a wrong one may lie. */
export const MARGIN = 1.05;

/**
 * These have no least wrong value to climb to. A limit on how far a ray goes is wrong at any value, and the rounds
 * of GJK hang on how rounding breaks ties between corners.
 */
export const UNBOUNDED = ["1 / furthest time", "1 / rounds"];

const values = {};
const solve = withThresholds(values);

function isWrong(name, value, { pair, expected }) {
  values[name] = value;
  const answer = solve(...pair);
  values[name] = 0;
  return answer !== expected;
}

/** The least value that gets the scene wrong, given one that does. */
function leastWrong(name, wrong, scene) {
  let right = wrong / 100;
  while (wrong / right > 1.0001) {
    const middle = Math.sqrt(right * wrong);
    if (isWrong(name, middle, scene)) wrong = middle;
    else right = middle;
  }
  return wrong;
}

/** The thresholds that these scenes' pair of kinds has. */
export function thresholdsIn(scenes) {
  const used = new Set();
  const listening = withThresholds({}, { onUse: (name) => used.add(name) });
  for (const { pair } of scenes.slice(0, 1000)) listening(...pair);
  return [...used];
}

/** The scene that shows up the least value of a threshold, with that `value`. */
export function tightestAmong(scenes, name) {
  let best;
  for (const scene of scenes.toReversed()) {
    const value = best?.value ?? TOO_GENEROUS[name];
    if (isWrong(name, value / 1.001, scene)) best = { ...scene, value: leastWrong(name, value, scene) };
  }
  return best;
}

const numbersOf = (pair) => pair.flatMap(fieldsOf).flatMap(([, value]) => value);

function withNumbers(pair, numbers) {
  const rest = [...numbers];
  const take = (old) => (typeof old === "number" ? rest.shift() : rest.splice(0, old.length));
  try {
    return pair.map((shape) =>
      makeShape(shape.kind, Object.fromEntries(fieldsOf(shape).map(([field, old]) => [field, take(old)]))),
    );
  } catch {
    // A step may make a size negative.
    return null;
  }
}

/** A hull is measured by the box round its points. */
function halfSizesOf(shape) {
  if (!shape.points) return [shape.radius ?? 0, ...sidesOf(shape).map((side) => length(side) / 2)];
  const parts = [0, 1, 2].map((i) => shape.points.map((p) => p[i]));
  return parts.map((along) => (Math.max(...along) - Math.min(...along)) / 2);
}

const isTooLarge = (shape) => halfSizesOf(shape).some((half) => half > GREATEST_SIZE * JUST_OVER ** 2);

function isInDomain({ pair, expected }) {
  const found = !pair.some(isTooLarge) && fairContact(pair, false);
  return found && (found.relation !== "separate") === expected && solve(...pair) === expected;
}

/** From a scene that `value` gets wrong, to one that a value as small as can be found does. */
export function climb(name, start, steps, seed) {
  const random = new Random(seed);
  const noise = () => random.next() + random.next() - 1;
  const path = [numbersOf(start.pair)];

  function step() {
    // The way that has been climbed runs along the domain's walls, where a blind step seldom stays inside.
    if (path.length > 6 && random.chance(0.45)) {
      const [p, q, stride] = [random.pick(path.slice(-40)), random.pick(path.slice(-40)), 4 * noise()];
      return path.at(-1).map((x, i) => x + stride * (p[i] - q[i]));
    }
    const [size, share] = [10 ** random.between(-3.7, 0), random.pick([0.12, 1])];
    return path.at(-1).map((x) => (random.chance(share) ? x + size * noise() : x));
  }

  let best = start;
  for (let i = 0; i < steps; i++) {
    const numbers = step().map((x) => Math.round(x * 1e5) / 1e5);
    const scene = { pair: withNumbers(start.pair, numbers), expected: start.expected };
    // A little worse is let through, to cross level ground.
    const bar = best.value * 1.003;
    if (!scene.pair || !isWrong(name, bar, scene) || !isInDomain(scene)) continue;
    path.push(numbers);
    const value = leastWrong(name, bar, scene);
    if (value < best.value) best = { ...scene, value };
  }
  return best;
}

/** Climbs from several scenes that are merely wrong, since the tightest may be the top of a lesser hill. */
export function climbFromMany(scenes, name, { starts, steps }) {
  const random = new Random(steps);
  const value = 3 * TOO_GENEROUS[name];
  const wrong = scenes.filter((scene) => isWrong(name, value, scene));
  const others = Array.from({ length: starts }, () => random.pick(wrong)).map((scene) => ({
    ...scene,
    value: leastWrong(name, value, scene),
  }));
  const least = (tops) => tops.toSorted((p, q) => p.value - q.value)[0];
  const top = least([tightestAmong(scenes, name), ...others].map((s, i) => climb(name, s, steps, i)));
  return climb(name, top, 4 * steps, starts);
}
