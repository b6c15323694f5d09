"use client";
import type { ReactNode } from "react";
import { TONES } from "../../../drawing/tones.ts";
import { formatNumber } from "../../../explain/format.ts";
import { NOISE } from "../../noise.ts";
import type { LessonStateProps } from "../../types.ts";
import { Dials } from "../Dials.tsx";
import type { Footing } from "./locate.ts";
import { walkOf } from "./walk.ts";

export const CORNER_TONES = ["cornerA", "cornerB", "cornerC"] as const;

function Blend({ triangle: { a, b, c }, weights, position }: Footing): ReactNode {
  return (
    <>
      {[a, b, c].map((corner, i) => (
        <span key={i}>
          {i > 0 && " + "}
          <b style={{ color: TONES[CORNER_TONES[i]!] }}>{formatNumber(weights[i]!, NOISE)}</b> ×{" "}
          {formatNumber(corner[1])}
        </span>
      ))}{" "}
      = <b>{formatNumber(position[1], NOISE)}</b>
    </>
  );
}

export function Notes(props: LessonStateProps): ReactNode {
  const end = walkOf(props.scene)?.end;
  return (
    <>
      <div className="tangency-working">
        <div>
          <b>Click the mesh to walk there.</b>
        </div>
        Height: {end ? <Blend {...end} /> : "none, with no floor to stand on"}
      </div>
      <Dials {...props} />
    </>
  );
}
