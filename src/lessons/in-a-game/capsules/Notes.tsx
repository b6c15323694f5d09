"use client";
import type { ReactNode } from "react";
import { TONES } from "../../../drawing/tones.ts";
import { formatNumber, formatVector } from "../../../explain/format.ts";
import { length, sub } from "../../../geometry/vector.ts";
import { NOISE } from "../../noise.ts";
import type { LessonStateProps } from "../../types.ts";
import { Dials } from "../Dials.tsx";
import { moveOf, wishOf } from "./move.ts";

export function Notes(props: LessonStateProps): ReactNode {
  const { trail, pushes } = moveOf(props.scene);
  const wish = wishOf(props.scene);
  const normal = [...pushes.values()].at(-1)?.normal;
  return (
    <>
      <div className="tangency-working">
        <div>
          <b>Drag the goal, or click the floor.</b>
        </div>
        <div>
          Wish v = {formatVector(wish, NOISE)}, in steps of {formatNumber(length(wish) / (trail.length - 1))}
        </div>
        <div style={{ color: TONES.b }}>Moved by {formatVector(sub(trail.at(-1)!, trail[0]!), NOISE)}</div>
        <div style={{ color: TONES.hit }}>
          {normal ? `Normal n = ${formatVector(normal, NOISE)}` : "No wall has pushed back"}
        </div>
      </div>
      <Dials {...props} />
    </>
  );
}
