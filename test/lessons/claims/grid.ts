import { expect } from "vitest";
import { lesson } from "../../../src/lessons/many-shapes/grid/lesson.tsx";
import { ballsIn, surveyOf, walkIn } from "../../../src/lessons/many-shapes/grid/scene.ts";
import { changing, wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const counted = (more) => claim(/^Entries: \d+$/, more);
const atOne = (scene) =>
  surveyOf(changing(scene, { size: 1, ...("buckets" in scene.values && { buckets: 100_003 }) }));
const costs = (more) =>
  counted((scene) => {
    const [own, usual] = [surveyOf(scene), atOne(scene)];
    expect(own.met).toHaveLength(usual.met.length);
    expect(more(own)).toBeGreaterThan(2 * more(usual));
  });

export const cases = {
  cells: counted(),
  hash: costs(({ tested }) => tested.length),
  "too-small": costs(({ entries }) => entries),
  "too-large": costs(({ tested }) => tested.length),
  ray: claim("Hit", (scene) => expect(walkIn(scene).cells.length).toBeGreaterThan(4)),
  challenge: counted(),
};

export const solution = { size: 0.8 };
export const nearMiss = { size: 0.4 };

export function quotes(of) {
  const [cells, hash, small, large] = ["cells", "hash", "too-small", "too-large"].map(
    (name) => of(name).scene,
  );
  const { length } = ballsIn(cells);
  return {
    "the exact test. These": [
      length,
      (length * (length - 1)) / 2,
      surveyOf(cells).entries,
      surveyOf(cells).tested.length,
    ],
    "With only": [hash.dial("buckets"), surveyOf(hash).tested.length, surveyOf(hash).met.length],
    "too large In cells of": [small.dial("size"), surveyOf(small).entries],
    "every frame. In cells of": [large.dial("size"), surveyOf(large).tested.length],
  };
}
