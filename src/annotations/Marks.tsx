import type { ReactNode } from "react";
import { drawMark } from "../drawing/drawMark.ts";
import type { Painter } from "../drawing/painter.ts";
import { Painting } from "../drawing/Painting.tsx";
import { blame } from "../drawing/problems.ts";
import { checkColor } from "../drawing/tones.ts";
import { captionOf } from "../drawing/typeset.ts";
import { checkMarks } from "../explain/checkResult.ts";
import type { Mark } from "../explain/marks.ts";
import type { Vec3 } from "../geometry/vector.ts";

export interface MarksProps {
  /** In world space, whatever its parents. The tones "a" and "b" are the theme's first two colours. */
  marks: readonly Mark[];
}

/** Lines and planes are endless, so they ask for no room. */
function pointsOf(mark: Mark): readonly Vec3[] {
  switch (mark.kind) {
    case "point":
    case "label":
      return [mark.at];
    case "segment":
    case "arrow":
      return [mark.start, mark.end];
    case "polygon":
      return mark.points;
    case "circle":
      return [mark.center];
    case "line":
    case "plane":
      return [];
  }
}

function paint(painter: Painter, marks: readonly Mark[]): void {
  try {
    checkMarks(marks, "marks");
    for (const { color } of marks) checkColor(color);
  } catch (error) {
    throw new Error(blame("<Marks>", error), { cause: error });
  }
  for (const mark of marks) {
    drawMark(painter, mark, undefined, captionOf(mark));
    for (const p of pointsOf(mark)) painter.landmark(p, mark.kind === "circle" ? mark.radius : 0);
  }
}

/** Draws marks: the plain data that an explanation's steps hold. */
export function Marks({ marks }: MarksProps): ReactNode {
  return <Painting of={marks} paint={paint} />;
}
