import type { ReactNode } from "react";
import { closestPoint } from "../../../geometry/index.ts";
import { least } from "../../../geometry/vector.ts";
import { Marks } from "../../../index.ts";
import { distance } from "../../../vector.ts";
import type { LessonDefinition, LessonState, LessonStateProps, Verdict } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { finding } from "../../kit/verdicts.ts";
import { presets } from "./cases.ts";
import { regionMarks, regionOf, type Region } from "./regions.ts";
import { ko } from "./ko.ts";

const regionIn = (scene: LessonState): Region =>
  regionOf(scene.shape("shape"), scene.shape("p", "point").position);

const Drawing = ({ scene }: LessonStateProps): ReactNode => <Marks marks={regionMarks(regionIn(scene))} />;

function verdict(scene: LessonState): Verdict {
  const p = scene.shape("p", "point").position;
  const q = closestPoint(scene.shape("shape"), p);
  const gap = distance(p, q);
  const detail =
    gap <= NOISE
      ? "The point is its own closest point."
      : scene.say`The closest point is q = ${q}, at a distance of ${gap}.`;
  return finding(regionIn(scene).name, detail);
}

export const lesson: LessonDefinition = {
  translations: { ko },
  presets,
  challenge: {
    task: "A shortcut tries only the two edges at the nearest corner. Drag the point to where that fails.",
    check(scene) {
      const { a, b, c } = scene.shape("shape", "triangle");
      const p = scene.shape("p", "point").position;
      const { name, corners } = regionIn(scene);
      if (name !== "Edge" || corners.length < 2) return "First bring the closest point onto an edge.";
      const away = (corner: typeof p): number => distance(corner, p);
      return away(least([a, b, c], away)) < away(least(corners, away)) - NOISE
        ? null
        : "The nearest corner is still an end of the closest edge.";
    },
    moral: "The nearest corner need not belong to the nearest edge, so all three edges must be tried.",
  },
  Drawing,
  verdict,
};
