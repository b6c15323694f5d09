import { expect } from "vitest";
import { lesson } from "../../../src/lessons/many-shapes/octree/lesson.tsx";
import { comparisonOf, surveyOf } from "../../../src/lessons/many-shapes/octree/scene.ts";
import { changing, wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const counted = (more) => claim(/^Nodes: \d+$/, more);

export const cases = {
  splitting: counted((scene) => {
    const childrenAt = (count) => surveyOf(changing(scene, { count })).root.children.length;
    expect([childrenAt(3), childrenAt(4)]).toEqual([0, 4]);
  }),
  boundary: counted((scene) => expect(surveyOf(scene).root.held).toContain(0)),
  solid: counted((scene) => expect(surveyOf(scene).root.children).toHaveLength(8)),
  "four-methods": claim("Exact tests", (scene) =>
    expect(new Set(comparisonOf(scene).map(([, { met }]) => met.length)).size).toBe(1),
  ),
  challenge: counted(),
};

export const solution = { ball_center_x: -0.8, ball_center_y: -0.8 };
export const nearMiss = { ball_center_x: -1.8, ball_center_y: 1.5 };
export const falsePasses = { "leaving the root": { ball_center_x: 4 }, "fewer balls": { count: 2 } };

export function quotes(of) {
  const crowd = surveyOf(of("four-methods").scene);
  return {
    "its capacity, here": of("splitting").scene.dial("capacity"),
    "tested against all": surveyOf(of("boundary").scene).tested.filter((pair) => pair.includes(0)).length,
    "has run on these": [crowd.balls.length, crowd.met.length],
  };
}
