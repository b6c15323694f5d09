import type { ReactNode } from "react";
import { thin } from "../../../explain/draw.ts";
import { edgesOfBox, type Box } from "../../../geometry/box.ts";
import { Marks } from "../../../index.ts";
import { add } from "../../../vector.ts";
import type { LessonState, LessonStateProps } from "../../frame/index.ts";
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
  const outline = edgesOfBox(b).map(([start, end]) => thin(add(start, move), add(end, move), "gap"));
  return <Marks marks={outline} />;
}
