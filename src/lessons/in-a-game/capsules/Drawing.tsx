import type { ReactNode } from "react";
import { thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { Capsule, Marks } from "../../../index.ts";
import { along, distance, type Vec3 } from "../../../vector.ts";
import { flatten, type LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { NOISE } from "../../kit/numbers.ts";
import { useClick } from "../../kit/useClick.ts";
import { onFloor } from "./floor.ts";
import { bodyAt, goalOf, moveOf, RADIUS, startOf } from "./move.ts";

const UP: Vec3 = [0, 1, 0];

export function Drawing({ scene, set }: LessonStateProps): ReactNode {
  useClick(({ origin, direction }) => {
    const t = -origin[1] / direction[1];
    if (t > 0 && t < Infinity) set(flatten("goal", { position: onFloor(along(origin, direction, t)) }));
  });

  const { trail, pushes } = moveOf(scene);
  const feet = trail.at(-1)!;
  const { start, end } = bodyAt(feet, RADIUS);
  const goal = goalOf(scene);
  const marks: Mark[] = [
    { kind: "circle", tone: "muted", center: trail[0]!, normal: UP, radius: RADIUS },
    { kind: "arrow", tone: "ink", stroke: "dashed", start: startOf(scene), end: goal },
    ...trail
      .slice(1)
      .map((to, i): Mark => ({ kind: "segment", tone: "b", stroke: "thick", start: trail[i]!, end: to })),
    { kind: "circle", tone: "b", center: feet, normal: UP, radius: RADIUS },
    ...[...pushes.values()].map(({ pointA, normal }): Mark => {
      // An upright wall's normal is drawn on the floor, where it is plain that it is level.
      const foot: Vec3 = Math.abs(normal[1]) < NOISE ? [pointA[0], 0, pointA[2]] : pointA;
      return { kind: "arrow", tone: "hit", start: foot, end: along(foot, normal, 1.6), label: "n" };
    }),
    thin(scene.shape("start", "point").position, startOf(scene), "muted"),
    thin(scene.shape("goal", "point").position, goal, "muted"),
  ];
  if (distance(feet, goal) > RADIUS)
    marks.push({ kind: "segment", tone: "hit", stroke: "thin", start: goal, end: feet });
  return (
    <>
      <Capsule id="character" passive color={COLORS.b} start={start} end={end} radius={RADIUS} />
      <Marks marks={marks} />
    </>
  );
}
