import { expect, test } from "vitest";
import { intersects, point, ray } from "../../src/geometry/index.ts";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { PairTracker } from "../../src/scene/pairs/PairTracker.ts";
import { KINDS } from "../oracle/randomShapes.ts";
import { randomForm, seeded } from "./scenes.mjs";

const SCALES = [1e-15, 1e-6, 1, 1e7, 1e13];

function everyPair(scene) {
  const entries = [...scene];
  return entries.flatMap(([a, first], i) =>
    entries
      .slice(i + 1)
      .filter(([, second]) => first.body === undefined || first.body !== second.body)
      .filter(([, second]) => intersects(first.shape, second.shape))
      .map(([b]) => ({ a, b })),
  );
}

const without = (pairs, others) => {
  const known = new Set(others.map(({ a, b }) => `${a} ${b}`));
  return pairs.filter(({ a, b }) => !known.has(`${a} ${b}`));
};

/** Adds, replaces and deletes shapes at random; returns how many pairs entered in all. */
function holdToBruteForce(seed, randomShape) {
  const random = seeded(seed);
  const tracker = new PairTracker();
  const scene = new Map();
  const isWatched = (id) => Number(id.slice(1)) % 3 === 0;
  const watched = (pairs) => pairs.filter(({ a, b }) => isWatched(a) || isWatched(b));
  const idsIn = (pairs) => new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const ids = Array.from({ length: 60 }, (_, i) => `s${i}`);
  for (const id of ids) tracker.watch(id, isWatched(id));
  let [before, entries] = [[], 0];
  for (let round = 0; round < 40; round++) {
    const share = [1, 0.02, 0.3, 0.1][round % 4];
    for (const id of ids) {
      if (random() > share) continue;
      // Most rounds only move shapes, so that the tree is refitted and not rebuilt.
      if (round % 5 === 4 && random() < 0.3) {
        scene.delete(id);
        tracker.delete(id);
      } else if (round % 5 === 0 || scene.has(id)) {
        const kept = round % 5 === 0 ? undefined : scene.get(id).shape.kind;
        const shape = randomShape(kept ?? KINDS[Math.floor(random() * KINDS.length)], random);
        const body = random() < 0.2 ? "body" : undefined;
        scene.set(id, { shape, body });
        tracker.set(id, shape, body);
      }
    }
    const [events, now] = [tracker.update(), everyPair(scene)];
    const where = `seed ${seed}, round ${round}`;
    expect(tracker.pairs(), where).toEqual(now);
    const [entered, exited] = [without(now, before), without(before, now)];
    expect(events, where).toEqual({ entered: watched(entered), exited: watched(exited) });
    expect(tracker.count(), where).toBe(now.length);
    expect(new Set(ids.filter((id) => tracker.intersecting(id))), where).toEqual(idsIn(now));
    const partners = now.flatMap(({ a, b }) => (a === "s3" ? [b] : b === "s3" ? [a] : []));
    expect(tracker.partners("s3"), where).toEqual(partners);
    entries += entered.length;
    before = now;
  }
  return entries;
}

test.each(SCALES)("shapes of mixed kinds and sizes agree with brute force at scale %s", (scale) => {
  const entered = holdToBruteForce(SCALES.indexOf(scale) + 1, (kind, random) => {
    const form = randomForm(kind, scale * 10 ** (random() * 2.5 - 1), random);
    return makeShape(kind, form([0, 1, 2].map(() => (random() - 0.5) * 12 * scale)));
  });
  expect(entered).toBeGreaterThan(1000);
});

test.each(SCALES)("shapes that touch only within tolerance are kept at scale %s", (scale) => {
  const entered = holdToBruteForce(SCALES.indexOf(scale) + 11, (kind, random) => {
    const step = (count) => Math.floor(random() * count) * 0.1 * scale * (1 + (random() - 0.5) * 1e-13);
    const at = () => [step(4), step(4), step(4)];
    const axis = [0, 0, 0].with(Math.floor(random() * 3), random() < 0.5 ? 1 : -1);
    const halfSize = [step(2), step(2), step(2)];
    const fields = {
      point: { position: at() },
      segment: { start: at(), end: at() },
      ray: { origin: at(), direction: axis },
      plane: { normal: axis, distance: step(4) },
      triangle: { a: at(), b: at(), c: at() },
      sphere: { center: at(), radius: step(2) },
      capsule: { start: at(), end: at(), radius: step(2) },
      aabb: { center: at(), halfSize },
      obb: { center: at(), halfSize, rotation: axis.map((x) => (x * Math.PI) / 2) },
    };
    return makeShape(kind, fields[kind]);
  });
  expect(entered).toBeGreaterThan(1000);
});

test("a distant ray's tolerance reaches a tiny shape", () => {
  const speck = point({ position: [0, 1e-6, 0] });
  const beam = ray({ origin: [-1e9, 0, 0], direction: [1, 0, 0] });
  const tracker = new PairTracker();
  tracker.set("speck", speck);
  tracker.set("beam", beam);
  expect(intersects(speck, beam)).toBe(true);
  tracker.update();
  expect(tracker.pairs()).toEqual([{ a: "speck", b: "beam" }]);
});
