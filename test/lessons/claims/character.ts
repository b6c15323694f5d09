import { expect } from "vitest";
import { lesson } from "../../../src/lessons/characters/character/lesson.tsx";
import { LEDGE } from "../../../src/lessons/characters/character/level.ts";
import { runOf } from "../../../src/lessons/characters/character/route.ts";
import { cross, dot, normalize, sub } from "../../../src/vector.ts";
import { changing, wordedBy } from "../worded.ts";

const claim = wordedBy(lesson);
const last = (scene) => runOf(scene).frames.at(-1);

export const cases = {
  slide: claim("Sliding"),
  crease: claim("In a crease", (scene) => {
    const [{ feet, contacts }, next] = runOf(scene).frames.slice(scene.dial("frame"));
    const crease = normalize(cross(contacts[0].normal, contacts[1].normal));
    expect(Math.abs(dot(crease, normalize(sub(next.feet, feet))))).toBeCloseTo(1, 6);
  }),
  corner: claim("In a corner", (scene) => expect(last(scene).contacts).toHaveLength(3)),
  "slope-limit": claim("Too steep", (scene) => {
    expect(last(scene).feet[1]).toBeLessThan(0.05);
    expect(last(changing(scene, { slope: 60 })).feet[1]).toBeGreaterThan(LEDGE);
  }),
  "no-skin": claim("Stuck", (scene) =>
    expect(lesson.verdict(changing(scene, { skin: 0.01 })).word).toBe("Arrived"),
  ),
  challenge: claim("Too steep"),
};

export const solution = { goal_position_x: 3, goal_position_z: -5.3 };
export const nearMiss = { goal_position_x: 3, goal_position_z: -1 };
export const falsePasses = {
  "a higher limit": { slope: 60 },
  "a start on the ledge": { start_position_x: 3 },
};

export function quotes(of) {
  const { scene } = of("slope-limit");
  const steepest = Math.min(...last(scene).contacts.map(({ normal }) => normal[1]));
  return { "This bank rises at": [Math.round((180 / Math.PI) * Math.acos(steepest)), scene.dial("slope")] };
}
