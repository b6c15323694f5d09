import type { ReactNode } from "react";
import { length, sub } from "../../../vector.ts";
import { Dials, type LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { isSwept, moveOf, wishOf } from "./move.ts";

export function Notes(props: LessonStateProps): ReactNode {
  const { trail, pushes } = moveOf(props.scene);
  const { say } = props.scene;
  const wish = wishOf(props.scene);
  const normal = [...pushes.values()].at(-1)?.normal;
  return (
    <>
      <div className="tangency-working">
        <div>
          <b className="tangency-how">{say`Drag the goal, or click the floor.`}</b>
        </div>
        <div>
          {isSwept(props.scene)
            ? say`Wish v = ${wish}, swept`
            : say`Wish v = ${wish}, in steps of ${length(wish) / (trail.length - 1)}`}
        </div>
        <div style={{ color: COLORS.b }}>{say`Moved by ${sub(trail.at(-1)!, trail[0]!)}`}</div>
        <div style={{ color: COLORS.hit }}>
          {normal ? say`Normal n = ${normal}` : say`No wall has pushed back`}
        </div>
      </div>
      <Dials {...props} />
    </>
  );
}
