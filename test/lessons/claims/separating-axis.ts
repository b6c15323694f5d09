import { expect } from "vitest";
import { contact, intersects } from "../../../src/geometry/index.ts";
import { gapOnAxis } from "../../../src/lessons/separating-axes/separating-axis/gapOnAxis.ts";
import { lesson } from "../../../src/lessons/separating-axes/separating-axis/lesson.ts";
import { axisOf } from "../../../src/lessons/separating-axes/separating-axis/TurningAxis.tsx";
import { sceneOf } from "../../../src/lessons/frame/values.ts";

const boxes = (scene) => [scene.shape("a"), scene.shape("b")];
const altered = (scene, changes) => sceneOf(scene.preset, { ...scene.values, ...changes });
const gap = (scene) => gapOnAxis(...boxes(scene), axisOf(scene));

export const cases = {
  gap: {
    word: "Gap",
    holds(scene) {
      expect(gap(scene)).toBeCloseTo(0.44, 2);
      expect(gap(scene)).toBeLessThanOrEqual(contact(...boxes(scene)).distance + 1e-9);
    },
  },
  "wrong-axis": {
    word: "No gap",
    holds(scene) {
      expect(axisOf(scene)[0]).toBe(1);
      expect(gap(scene)).toBeCloseTo(-0.26, 2);
      expect(intersects(...boxes(scene))).toBe(false);
    },
  },
  overlapping: {
    word: "No gap",
    holds(scene) {
      for (let angle = -90; angle <= 90; angle++) expect(gap(altered(scene, { angle }))).toBeLessThan(0);
    },
  },
  challenge: {
    word: "No gap",
    holds(scene) {
      expect(intersects(...boxes(scene))).toBe(false);
      // Lifting a box over the other would part them out of sight.
      const lifted = altered(scene, { b_center_y: 2, b_rotation_x: 0.3 });
      const held = altered(lifted, lesson.constrain(lifted, "b", scene)).shape("b");
      expect([held.center[1], held.axes[1][1]]).toEqual([0, 1]);
    },
  },
};

export const solution = { angle: -37 };
export const nearMiss = { angle: -37, b_center_x: 1.5 };

export function quotes(of) {
  const gap = ({ a, b, scene }) => gapOnAxis(a, b, axisOf(scene));
  return { "These shadows are": gap(of("gap")), "The shadows overlap by": -gap(of("wrong-axis")) };
}
