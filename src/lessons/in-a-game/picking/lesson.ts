import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { hit, miss } from "../../kit/verdicts.ts";
import { HEIGHT, WIDTH } from "./camera.ts";
import { Drawing } from "./Drawing.tsx";
import { Notes } from "./Notes.tsx";
import { hitsOf } from "./pick.ts";
import { TRIANGLE_COUNT, WORLD } from "./world.ts";
import { ko } from "./ko.ts";

const click = (description: string, px: number, py: number, fieldOfView = 36): Preset => ({
  description: `A player's eye and screen face a gem, a crate and a tent. ${description}`,
  shapes: {},
  dials: {
    pixelX: { label: "Pixel across", value: px, min: 0, max: WIDTH, step: 1 },
    pixelY: { label: "Pixel down", value: py, min: 0, max: HEIGHT, step: 1 },
    walk: { label: "Walk round, °", value: 0, min: -45, max: 45, step: 1 },
    fieldOfView: { label: "Field of view, °", value: fieldOfView, min: 20, max: 70, step: 1 },
  },
  view: [-0.6, 0.42, 1],
  target: [-1.6, 1.55, 0.3],
  // The eye, the label over the screen, and the far corner and the label of the tent.
  // prettier-ignore
  subject: [[-6.4, 3.25, 0], [-4.2, 4, 0], [3.7, 0, 2.5], [2.8, -1, 1.6]],
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "nearest-triangle": click("The ray of a click passes through the gem and then the crate.", 128, 70),
    "shared-edge": click(
      "The middle pixel's ray meets the edge between two of the crate's triangles.",
      160,
      100,
    ),
    miss: click("The ray of a click passes over them all.", 160, 20),
    "wide-angle": click("With a wider view, the pixel that picked the gem picks nothing.", 128, 70, 70),
    challenge: click("One ray is to pass through all three.", 215, 60),
  },
  Drawing,
  Notes,
  verdict(scene) {
    const hits = hitsOf(scene);
    const [first] = hits;
    if (!first) return miss("Nothing picked", scene.say`The ray misses all ${TRIANGLE_COUNT} triangles.`);
    const detail = scene.say`The ray meets ${hits.length} of the ${TRIANGLE_COUNT} triangles, the nearest at t = ${first.distance}.`;
    return hit(scene.say`Picked the ${scene.say(first.thing.name)}`, detail);
  },
  challenge: {
    task: "Walk round until the things line up, then send one click through all three.",
    check(scene) {
      const hits = hitsOf(scene);
      const missed = WORLD.filter((thing) => !hits.some((each) => each.thing === thing));
      if (missed.length === 0) return null;
      return scene.say`The ray still misses: ${missed.map(({ name }) => scene.say(name)).join(", ")}.`;
    },
    moral: "The loop finds the tent first, yet the player sees only the gem there. The least t must decide.",
  },
};
