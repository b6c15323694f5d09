"use client";
import type { ReactNode } from "react";
import { Marks } from "../../drawing/Marks.tsx";
import type { Mark } from "../../explain/marks.ts";
import { BOX_EDGES, cornersOf, type Box } from "../../geometry/box.ts";
import { add } from "../../geometry/vector.ts";
import type { LessonState, LessonStateProps } from "../types.ts";
import { wayOut } from "./wayOut.ts";

export const boxesOf = (scene: LessonState): [Box, Box] => [
  scene.shape<Box["kind"]>("a"),
  scene.shape<Box["kind"]>("b"),
];

/** The outline of the second box where it will be once it has been pushed out. */
export function PushedOut({ scene }: LessonStateProps): ReactNode {
  const [a, b] = boxesOf(scene);
  const move = wayOut(a, b);
  if (!move) return null;
  const corners = cornersOf(b).map((corner) => add(corner, move));
  const outline = BOX_EDGES.map(([i, j]): Mark => ({
    kind: "segment",
    tone: "gap",
    stroke: "thin",
    start: corners[i]!,
    end: corners[j]!,
  }));
  return <Marks marks={outline} />;
}
