import { expect } from "vitest";
import { boxesAt, crowdOf } from "../../../src/lessons/many-shapes/broad-phase/crowd.ts";
import { survey } from "../../../src/lessons/many-shapes/broad-phase/survey.ts";
import { PairTracker } from "../../../src/scene/pairs/PairTracker.ts";
import { about } from "../quoted.ts";

/** A frame for each second of the first half minute. */
function frames(scene, broadPhase = scene.dial("broadPhase") === 1) {
  return Array.from({ length: 30 }, (_, seconds) => survey(boxesAt(crowdOf(scene), seconds), broadPhase));
}

const mean = (scene, key) => frames(scene).reduce((sum, frame) => sum + frame[key], 0) / 30;

export const cases = {
  crowd: {
    word: "Broad phase",
    holds(scene) {
      const [first] = frames(scene);
      expect(first.pairs).toBe(44850);
      expect(Math.abs(mean(scene, "tested") - 100)).toBeLessThan(15);
      expect(mean(scene, "hits") / mean(scene, "tested")).toBeCloseTo(0.4, 1);

      // The figure counts the very work that a scene of these shapes would do.
      const tracker = new PairTracker();
      boxesAt(crowdOf(scene), 0).forEach((box, i) => tracker.set(String(i), box));
      tracker.update();
      expect([tracker.stats.tests, tracker.pairs().length]).toEqual([first.tested, first.hits]);
    },
  },
  "every-pair": {
    word: "Every pair",
    holds(scene) {
      const whoMeets = ({ hits, fates }) => [hits, fates.map((fate) => fate === "hit")];
      const all = frames(scene);
      expect(all.map(({ tested }) => tested)).toEqual(Array(30).fill(44850));
      expect(frames(scene, true).map(whoMeets)).toEqual(all.map(whoMeets));
    },
  },
  "bounding-boxes": {
    word: "Broad phase",
    holds: (scene) => expect(new Set(frames(scene)[0].fates)).toEqual(new Set(["skipped", "tested", "hit"])),
  },
  rods: {
    word: "Broad phase",
    holds(scene) {
      expect(scene.dial("length") * scene.dial("width") ** 2).toBeCloseTo(0.3 ** 3 / 3, 2);
      expect(Math.abs(mean(scene, "tested") - 500)).toBeLessThan(75);
      expect(mean(scene, "hits") / mean(scene, "tested")).toBeCloseTo(0.1, 1);
    },
  },
  challenge: { word: "Broad phase", holds: (scene) => expect(mean(scene, "tested")).toBeLessThan(100) },
};

export const solution = { count: 400, length: 3, width: 0.04 };
export const nearMiss = { ...solution, width: 0.2 };

export function quotes(of) {
  const [crowd, rods] = [of("crowd").scene, of("rods").scene];
  const [{ pairs }] = frames(crowd);
  const work = (scene) => [
    about(mean(scene, "tested")),
    about((10 * mean(scene, "hits")) / mean(scene, "tested"), 0.25),
    10,
  ];
  return {
    "{2} pairs:": [pairs, crowd.dial("count")],
    "here about": work(crowd),
    "would still be": pairs,
    "two parts of 50 shapes": 50 * 50,
    "the 15 separating axes": [],
    "The same crowd, with all": frames(of("every-pair").scene)[0].tested,
    "needs about": work(rods),
  };
}
