import type { ReactNode } from "react";
import type { LessonStateProps } from "./types.ts";

/** A tick box for a dial that is 0 or 1. */
export function Switch({ name, scene, set }: LessonStateProps & { name: string }): ReactNode {
  return (
    <label className="tangency-switch">
      <input
        type="checkbox"
        checked={scene.dial(name) === 1}
        onChange={({ target }) => set({ [name]: Number(target.checked) })}
      />
      {scene.say(scene.preset.dials![name]!.label)}
    </label>
  );
}
