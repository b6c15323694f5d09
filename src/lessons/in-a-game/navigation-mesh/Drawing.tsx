import type { ReactNode } from "react";
import { polygon } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { mean, unit } from "../../../geometry/vector.ts";
import { Capsule, Marks } from "../../../index.ts";
import { add, along, sub, type Vec3 } from "../../../vector.ts";
import type { LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { formatNumber } from "../../kit/numbers.ts";
import { useClick } from "../../kit/useClick.ts";
import { Facets } from "../Facets.tsx";
import { CLIFF, LEVEL, POND } from "./level.ts";
import { locate } from "./locate.ts";
import { CORNER_TONES } from "./Notes.tsx";
import { orderOf } from "./order.ts";
import { useStroll } from "./useStroll.ts";
import { floorOf, goalOf, startOf, walkOf, type Walk } from "./walk.ts";

const onLevel = (p: Vec3): Vec3 => locate(LEVEL, p)?.position ?? p;

function flagAt(foot: Vec3): Mark[] {
  const top = add(foot, [0, 1.1, 0]);
  return [
    { kind: "segment", tone: "ink", stroke: "thin", start: foot, end: top },
    { kind: "polygon", tone: "ink", points: [top, add(top, [0, -0.36, 0]), add(top, [0.45, -0.18, 0])] },
  ];
}

function walkMarks({ trail, end, arrived }: Walk, goal: Vec3): Mark[] {
  const corners = [end.triangle.a, end.triangle.b, end.triangle.c];
  return [
    { kind: "polygon", tone: "b", points: corners },
    ...corners.flatMap((at, i): Mark[] => {
      const tone = CORNER_TONES[i]!;
      const label = `${"αβγ"[i]} = ${formatNumber(end.weights[i]!)}`;
      // Outside the triangle, where the agent is not.
      const beside = along(at, unit(sub(at, mean(corners)))!, 0.75);
      return [
        { kind: "point", tone, at },
        { kind: "label", tone, at: beside, label },
      ];
    }),
    ...trail.slice(1).map((to, i): Mark => ({ kind: "segment", tone: "b", start: trail[i]!, end: to })),
    { kind: "circle", tone: "b", center: trail[0]!, normal: [0, 1, 0], radius: 0.12 },
    { kind: "point", tone: "b", at: end.position },
    ...(arrived
      ? []
      : [{ kind: "segment", tone: "hit", stroke: "dashed", start: end.position, end: goal } as const]),
  ];
}

export function Drawing({ scene, set }: LessonStateProps): ReactNode {
  const [stroll, setStroll] = useStroll(set);
  useClick((sight) => {
    const order = orderOf(scene, sight);
    if (order) setStroll(order);
  });

  const floor = floorOf(scene);
  const walk = walkOf(scene);
  const goal = onLevel(stroll?.goal ?? goalOf(scene));
  const feet = walk?.end.position ?? onLevel(startOf(scene));
  const marks: Mark[] = [
    polygon(POND, "a"),
    { kind: "label", tone: "a", at: [-0.7, 0, 0.45], label: scene.say`pond` },
    ...(walk ? walkMarks(walk, goal) : []),
    ...(stroll || !walk?.arrived ? flagAt(goal) : []),
  ];
  return (
    <>
      <Facets triangles={floor} color={COLORS.gap} />
      <Facets triangles={LEVEL.filter((each) => !floor.includes(each))} color={COLORS.hit} />
      <Facets triangles={CLIFF} color={COLORS.border} />
      <Capsule
        id="agent"
        passive
        color={COLORS.b}
        start={add(feet, [0, 0.22, 0])}
        end={add(feet, [0, 0.8, 0])}
        radius={0.22}
      />

      <Marks marks={marks} />
    </>
  );
}
