import type { ReactNode } from "react";
import { Tex } from "../../../index.ts";
import { Dials, type LessonStateProps } from "../../frame/index.ts";
import { tex } from "../../kit/numbers.ts";
import type { Footing } from "./locate.ts";
import { walkOf } from "./walk.ts";

export const CORNER_TONES = ["cornerA", "cornerB", "cornerC"] as const;

function blend({ triangle: { a, b, c }, weights: [alpha, beta, gamma], position }: Footing): string {
  return tex`\tone{cornerA}{${alpha}} \times ${a[1]} + \tone{cornerB}{${beta}} \times ${b[1]} + \tone{cornerC}{${gamma}} \times ${c[1]} = ${position[1]}`;
}

export function Notes(props: LessonStateProps): ReactNode {
  const { say } = props.scene;
  const end = walkOf(props.scene)?.end;
  return (
    <>
      <div className="tangency-working">
        <div>
          <b className="tangency-how">{say`Click the mesh to walk there.`}</b>
        </div>
        {say`Height:`} {end ? <Tex>{blend(end)}</Tex> : say`none, with no floor to stand on`}
      </div>
      <Dials {...props} />
    </>
  );
}
