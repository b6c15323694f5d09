import type { ReactNode } from "react";
import { Slider } from "../../controls/Slider.tsx";
import type { LessonStateProps } from "./types.ts";

/** A slider for each of the named dials, by default all of them. */
export function Dials({ names, scene, set }: LessonStateProps & { names?: readonly string[] }): ReactNode {
  const { dials = {} } = scene.preset;
  return (
    <div className="tangency-dials">
      {(names ?? Object.keys(dials)).map((name) => (
        <Slider
          key={name}
          {...dials[name]!}
          label={scene.say(dials[name]!.label)}
          value={scene.dial(name)}
          onChange={(value) => set({ [name]: value }, true)}
          onChangeEnd={() => set({})}
        />
      ))}
    </div>
  );
}
