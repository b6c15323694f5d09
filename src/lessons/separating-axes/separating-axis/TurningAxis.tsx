import type { ReactNode } from "react";
import { dashed, endless, label, thick } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { cornersOf, type Box } from "../../../geometry/box.ts";
import { overlapOnAxis } from "../../../geometry/index.ts";
import { least } from "../../../geometry/vector.ts";
import { Marks } from "../../../index.ts";
import { along, cross, dot, scale, type Vec3 } from "../../../vector.ts";
import type { LessonState, LessonStateProps } from "../../frame/index.ts";
import { formatNumber } from "../../kit/numbers.ts";
import { gapOnAxis, shadow } from "./gapOnAxis.ts";

/** The level axis that the dial sets: anticlockwise from x, seen from above. */
export function axisOf(scene: LessonState): Vec3 {
  const angle = (scene.dial("angle") * Math.PI) / 180;
  return [Math.cos(angle), 0, -Math.sin(angle)];
}

/** The axis, laid beside the boxes, with their shadows on it and the line through any gap. */
export function TurningAxis({ scene }: LessonStateProps): ReactNode {
  const [a, b, axis] = [scene.shape("a", "obb"), scene.shape("b", "obb"), axisOf(scene)];
  const aside = cross(axis, [0, 1, 0]);
  const clearance = Math.max(shadow(a, aside).max, shadow(b, aside).max) + 0.35;
  const at = (place: number, offset = 0): Vec3 => along(scale(axis, place), aside, clearance + offset);

  const cast = (box: Box, tone: "a" | "b", offset: number): Mark[] => {
    const first = least(cornersOf(box), (corner) => dot(corner, axis));
    const last = least(cornersOf(box), (corner) => -dot(corner, axis));
    const foot = (corner: Vec3): Vec3 => at(dot(corner, axis), offset);
    return [
      thick(foot(first), foot(last), tone),
      ...[first, last].map((corner) => dashed(corner, foot(corner), tone)),
    ];
  };

  const [p, q] = [shadow(a, axis), shadow(b, axis)];
  const middle = (Math.min(p.max, q.max) + Math.max(p.min, q.min)) / 2;
  const size = formatNumber(Math.abs(gapOnAxis(a, b, axis)));
  const between = overlapOnAxis(a, b, axis)
    ? [label(at(middle, 0.32), "ink", scene.say`overlap ${size}`)]
    : [
        endless(scale(axis, middle), aside, "gap", "thin"),
        label(at(middle, 0.4), "gap", scene.say`gap ${size}`),
      ];
  return (
    <Marks
      marks={[
        endless(at(middle), axis, "ink", "thin"),
        ...cast(a, "a", -0.04),
        ...cast(b, "b", 0.04),
        ...between,
      ]}
    />
  );
}
