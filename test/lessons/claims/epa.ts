import { expect } from "vitest";
import { explain } from "../../../src/explain/index.ts";
import { waysOut } from "../../../src/lessons/convex-shapes/epa/lesson.ts";
import { formatNumber } from "../../../src/lessons/kit/numbers.ts";
import { gapIn } from "../quoted.ts";

const claim = (id) => ({
  word: "Overlapping",
  holds(scene) {
    const { plane, step } = scene.preset;
    const { steps } = explain(scene.shape("a"), scene.shape("b"), { plane, method: "gjk" });
    expect(steps.at(step === "last" ? -1 : step - 1).id).toBe(id);
    expect(steps.some((each) => each.id === "expand 1")).toBe(true);
    const depth = plane ? waysOut(scene)[0] : -gapIn(scene);
    expect(steps.at(-1).sentence).toContain(`by ${formatNumber(depth)},`);
  },
});

export const cases = {
  flat: claim("expand 1"),
  "way-out": claim("wayOut"),
  solid: claim("wayOut"),
  challenge: claim("wayOut"),
};

export const solution = { b_position_x: 0.9, b_position_y: 0.6 };
export const nearMiss = { b_position_x: 1.2, b_position_y: 0.6 };
export const falsePasses = {
  "a tie at a corner that barely touches": { b_position_x: 2.09, b_position_y: 0.3 },
};
