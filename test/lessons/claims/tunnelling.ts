import { expect } from "vitest";
import { contact, sphere, sweep } from "../../../src/geometry/index.ts";
import { shotIn, verdictOf } from "../../../src/lessons/moving-shapes/tunnelling/shot.ts";
import { changing } from "../worded.ts";

const gapAtEnd = (scene) => {
  const { bullet, wall, ends } = shotIn(scene);
  return contact(sphere({ ...bullet, center: ends.at(-1) }), wall).distance;
};

/** The share of starts, spread over one step, from which the bullet is stopped. */
function caught(scene) {
  const starts = Array.from({ length: 60 }, (_, i) => -2.5 - (shotIn(scene).step * (i + 0.5)) / 60);
  return starts.filter((x) => shotIn(changing(scene, { bullet_center_x: x })).stopped).length / 60;
}

const claim = (word, more) => ({
  word,
  holds(scene) {
    expect(verdictOf(scene).word).toBe(word);
    more(scene);
  },
});

export const cases = {
  through: claim("Tunnelled", (scene) =>
    expect(verdictOf(changing(scene, { bullet_center_z: 4 })).word).toBe("Tunnelled"),
  ),
  slow: claim("Caught", (scene) => {
    expect([caught(scene), gapAtEnd(scene) < 0]).toEqual([1, true]);
    for (const x of [2.97, 6, 500])
      expect(verdictOf(changing(scene, { wall_center_x: x })).word).not.toBe("Clear");
  }),
  lucky: claim("Caught", (scene) => expect(caught(scene)).toBeCloseTo(0.2)),
  "smaller-steps": claim("Tunnelled", (scene) => expect(caught(changing(scene, { speed: 120 }))).toBe(1)),
  swept: claim("Stopped", (scene) => {
    for (let speed = 10; speed <= 300; speed += 10)
      expect(gapAtEnd(changing(scene, { speed }))).toBeCloseTo(0, 9);
    expect(shotIn(scene).ends).toHaveLength(2);
  }),
  challenge: claim("Caught", (scene) => expect(caught(scene)).toBe(1)),
};

export const solution = { speed: 134 };
export const nearMiss = { speed: 150 };
export const falsePasses = {
  "a shot over the wall": { bullet_center_y: 2 },
  "clipping its top": { bullet_center_y: 1.39, speed: 140 },
  "a smaller bullet": { bullet_radius: 0 },
  "a start beyond the wall": { bullet_center_x: 1 },
  "a lower frame rate": { rate: 60 },
};

export function quotes(of) {
  const [first, slow, lucky, fine, swept] = ["through", "slow", "lucky", "smaller-steps", "swept"].map(
    (name) => of(name).scene,
  );
  const rates = [first.dial("rate"), fine.dial("rate")];
  const { step, zone, bullet, wall, ends } = shotIn(swept);
  return {
    "Above, a speed of": [first.dial("speed"), rates[0], shotIn(first).step, shotIn(first).zone],
    "from one start in": 1 / caught(first),
    "At a speed of": [slow.dial("speed"), shotIn(slow).step],
    "than the first, at": lucky.dial("speed"),
    "Going from": [rates, rates.map((rate) => rate * zone), rates[1] / rates[0]],
    "second frame gets": sweep(sphere({ ...bullet, center: ends[0] }), wall, [step, 0, 0]).time,
  };
}
