import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { finding } from "../../kit/verdicts.ts";
import { Drawing } from "./Drawing.tsx";
import { Notes } from "./Notes.tsx";
import { formatPower, mistakes, settingOf } from "./trial.ts";
import { ko } from "./ko.ts";

const trial = (description: string, size: number, away = 0): Preset => ({
  description: `Three tests judge 45 points in a triangle's plane and 5 above it. ${description}`,
  shapes: {},
  dials: {
    size: { label: "Size, 10ⁿ", value: size, min: -12, max: 12, step: 1 },
    epsilon: { label: "ε, 10ⁿ", value: -8, min: -18, max: 0, step: 1 },
    away: { label: "Distance, ×10ⁿ", value: away, min: 0, max: 13, step: 1 },
  },
  view: [0, 0.3, 1],
  target: [0, 0.5, 0],
  // prettier-ignore
  subject: [[-2, -0.2, 0.5], [2, 1.25, -0.5]],
  projection: "orthographic",
});

// From a millimetre to a million kilometres, if the unit is a metre.
const CHALLENGE_SIZES = Array.from({ length: 13 }, (_, i) => i - 3);

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "exactly-zero": trial("At size 1, a comparison with zero rejects many that are in it.", 0),
    tiny: trial("On a tiny triangle, a fixed epsilon accepts those above it.", -9),
    huge: trial("On a huge triangle, a fixed epsilon rejects many that are in it.", 9),
    "far-from-origin": trial("Far from the origin, a fixed epsilon fails on a triangle of size 1.", 0, 9),
    challenge: trial("The fixed epsilon is to be tuned, and then broken.", 0),
  },
  Drawing,
  Notes,
  grid: false,
  verdict(scene) {
    const setting = settingOf(scene);
    const largest = formatPower(setting.size + setting.away);
    if (mistakes("relative", setting).length > 0)
      return finding("Too far out", "Here even τL is taller than the stalks.");
    const wrong = mistakes("fixed", setting);
    if (wrong.some(({ lift }) => lift > 0))
      return finding(
        "Epsilon too large",
        scene.say`At size ${formatPower(setting.size)}, it accepts points off the plane.`,
      );
    if (wrong.length > 0)
      return finding("Epsilon too small", scene.say`Coordinates near ${largest} round by more than ε.`);
    const exact = mistakes("exact", setting).length;
    return finding(
      "Epsilon holds",
      scene.say`With coordinates near ${largest} it makes no mistake, and s = 0 makes ${exact}.`,
    );
  },
  challenge: {
    task: "Tune ε to make no mistake at any size from 10⁻³ to 10⁹. Then find a size at which that ε fails.",
    check(scene) {
      const setting = settingOf(scene);
      const failing = CHALLENGE_SIZES.find((size) => mistakes("fixed", { ...setting, size }).length > 0);
      if (failing !== undefined) return scene.say`This ε makes mistakes at size ${formatPower(failing)}.`;
      return mistakes("fixed", setting).length > 0
        ? null
        : "That ε holds across the range. Now change the size.";
    },
    moral:
      "Tuning ε only slides its window of about 16 powers of ten. A relative tolerance moves with the scene.",
  },
};
