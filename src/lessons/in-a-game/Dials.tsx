"use client";
import type { ReactNode } from "react";
import { Slider } from "../Slider.tsx";
import type { LessonStateProps } from "../types.ts";

/** A slider for each of the named dials, by default all of them. */
export function Dials({ names, ...props }: LessonStateProps & { names?: readonly string[] }): ReactNode {
  return (
    <div className="tangency-dials">
      {(names ?? Object.keys(props.scene.preset.dials ?? {})).map((name) => (
        <Slider key={name} name={name} {...props} />
      ))}
    </div>
  );
}
