"use client";
import type { ReactNode } from "react";
import { drawDot } from "../../../drawing/drawMark.ts";
import { between, onCorners } from "../../../drawing/placements.ts";
import { SEGMENT, TRIANGLE } from "../../../drawing/forms.ts";
import type { Painter } from "../../../drawing/painter.ts";
import { TONES } from "../../../drawing/tones.ts";
import { Painting } from "../../../drawing/Painting.tsx";
import { add, type Vec3 } from "../../../geometry/vector.ts";
import type { LessonStateProps } from "../../types.ts";
import { TEST_NAMES, TESTS, type Test } from "./tests.ts";
import { mistakes, MODEL, place, SAMPLES, settingOf, type Setting } from "./trial.ts";

const SPACING = 1.45;

/** The triangle is always drawn at size 1. Only the colours come from the trial at its true size. */
function drawTrial(painter: Painter, test: Test, setting: Setting, at: Vec3): void {
  const wrong = new Set(mistakes(test, setting));
  const corners = [add(MODEL[0], at), add(MODEL[1], at), add(MODEL[2], at)] as const;
  painter.face(TRIANGLE, onCorners(...corners), { color: TONES.a, layer: "sheet", opacity: 0.14 });
  for (const sample of SAMPLES) {
    const p = place(corners, sample, 1);
    if (sample.lift > 0) {
      const foot = place(corners, { ...sample, lift: 0 }, 1);
      painter.stroke(SEGMENT, between(foot, p), { color: TONES.muted, layer: "edge", width: 1.2 });
    }
    if (wrong.has(sample)) drawDot(painter, p, TONES.hit, 4.6);
    else drawDot(painter, p, TONES.gap, 2.2);
  }
  painter.label(TEST_NAMES[test], TONES.ink, { points: [add(at, [0, 1.25, -0.5])], centered: true });
  const score = wrong.size > 0 ? `${wrong.size} wrong` : "all right";
  painter.label(score, wrong.size > 0 ? TONES.hit : TONES.gap, {
    points: [add(at, [0, -0.15, 0.5])],
    centered: true,
  });
}

function paint(painter: Painter, setting: Setting): void {
  TESTS.forEach((test, i) => drawTrial(painter, test, setting, [(i - 1) * SPACING, 0, 0]));
}

export const Drawing = ({ scene }: LessonStateProps): ReactNode => (
  <Painting of={settingOf(scene)} paint={paint} />
);
