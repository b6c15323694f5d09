import { expect, test } from "vitest";
import { inEnglish } from "../../src/lessons/frame/say.ts";
import { sceneOf, valuesOf } from "../../src/lessons/frame/values.ts";
import * as MOTION from "../../stories/mistakes/motion/exhibits.ts";

const runFrom = (mistake, version, changes) =>
  mistake.run(sceneOf(mistake.preset, { ...valuesOf(mistake.preset), ...changes }), version);
const isRight = (mistake, ...rest) => mistake.judge(runFrom(mistake, ...rest), inEnglish).isRight;

test.each(Object.entries(MOTION))(
  "%s opens on a run that the fault gets wrong and the mend gets right",
  (_, mistake) => {
    expect([isRight(mistake, "faulty"), isRight(mistake, "mended")]).toEqual([false, true]);
  },
);

test("the balls stick just when they still overlap a frame after the bounce, which is some of the time", () => {
  const outcomes = Array.from({ length: 40 }, (_, i) => {
    const start = { start_position_x: -2.5003 - i / 400 };
    const mended = runFrom(MOTION.parting, "mended", start);
    expect(MOTION.parting.judge(mended, inEnglish).isRight).toBe(true);
    const sticks = !isRight(MOTION.parting, "faulty", start);
    expect(sticks).toBe(mended.filter(({ contacts }) => contacts.length > 0).length > 1);
    return sticks;
  });
  expect(new Set(outcomes).size).toBe(2);
});

test("wherever the top box is set down, only the tower with the mend comes to rest", () => {
  for (const x of [-0.3, -0.1, 0.15, 0.35])
    expect(
      ["faulty", "mended"].map((version) => isRight(MOTION.clampEach, version, { start_position_x: x })),
    ).toEqual([false, true]);
});

test("the mend slides on from every start on the floor", () => {
  for (const x of [-2.4, -1.1, 0.3])
    for (const z of [-0.5, 0, 0.4])
      expect(isRight(MOTION.ownWay, "mended", { start_position_x: x, start_position_z: z })).toBe(true);
});
