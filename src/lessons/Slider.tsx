"use client";
import type { ReactNode } from "react";
import { formatNumber } from "../explain/format.ts";
import type { LessonStateProps } from "./types.ts";

/** One of a scene's dials, for a lesson's notes. */
export function Slider({ name, scene, set }: LessonStateProps & { name: string }): ReactNode {
  const { label, min, max, step } = scene.preset.dials![name]!;
  const settle = (): void => set({});
  return (
    <label className="tangency-slider">
      {label}
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={scene.dial(name)}
        onChange={({ target }) => set({ [name]: target.valueAsNumber }, true)}
        onPointerUp={settle}
        onKeyUp={settle}
      />
      <span aria-hidden="true">{formatNumber(scene.dial(name))}</span>
    </label>
  );
}
