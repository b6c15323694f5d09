import { useFrame } from "@react-three/fiber";
import { useState, type ReactNode } from "react";
import { Vector3 } from "three";
import { label, point, polygon, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { Marks } from "../../../index.ts";
import { add, distance, scale, type Vec3 } from "../../../vector.ts";
import type { LessonStateProps, Say } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { TEST_NAMES, TESTS, type Test } from "./tests.ts";
import { mistakes, MODEL, place, SAMPLES, settingOf, type Setting } from "./trial.ts";

const SPACING = 1.38;
// Pale, so that the dots stand out.
const SHEET = `color-mix(in srgb, ${COLORS.a} 45%, ${COLORS.background})`;

/** A right answer is a smaller dot than a wrong one, so that they differ in more than hue. */
const speck = (center: Vec3): Mark => ({
  kind: "circle",
  tone: "gap",
  center,
  normal: [0, 0, 1],
  radius: 0.006,
});

/** The triangle is always drawn at size 1. Only the colours come from the trial at its true size. */
function trialMarks(test: Test, setting: Setting, at: Vec3, say: Say): Mark[] {
  const wrong = new Set(mistakes(test, setting));
  const corners = [add(MODEL[0], at), add(MODEL[1], at), add(MODEL[2], at)] as const;
  const stalks = SAMPLES.filter(({ lift }) => lift > 0).map((sample) =>
    thin(place(corners, { ...sample, lift: 0 }, 1), place(corners, sample, 1), "muted"),
  );
  const dots = SAMPLES.map((sample) => {
    const p = place(corners, sample, 1);
    return wrong.has(sample) ? point(p, "hit") : speck(p);
  });
  const below = add(at, [0, -0.25, 0]);
  return [
    { ...polygon(corners, "a"), color: SHEET },
    ...stalks,
    ...dots,
    label(add(at, [0, 1.25, 0]), "ink", TEST_NAMES[test]),
    wrong.size > 0 ? label(below, "hit", say`${wrong.size} wrong`) : label(below, "gap", say`all right`),
  ];
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const setting = settingOf(scene);
  // The three stay side by side on the screen however the view is turned, so that none comes under another's label.
  const [right, setRight] = useState<Vec3>([1, 0, 0]);
  useFrame(({ camera }) => {
    const now = new Vector3(1, 0, 0).applyQuaternion(camera.quaternion).toArray();
    if (distance(now, right) > 1e-6) setRight(now);
  });
  return (
    <Marks
      marks={TESTS.flatMap((test, i) =>
        trialMarks(test, setting, scale(right, (i - 1) * SPACING), scene.say),
      )}
    />
  );
}
