import { useMemo, useState } from "react";
import type { CameraProp } from "../../figure/camera/cameraProp.ts";
import { presetCamera } from "./presetCamera.ts";
import type { LessonStateProps, Preset, Values } from "./types.ts";
import { useValues } from "./useValues.ts";
import { valuesOf } from "./values.ts";

interface PresetState {
  readonly values: Values;
  readonly set: LessonStateProps["set"];
  /** It keeps a shape that a slider moves in view, and stands still for a drag. */
  readonly camera: CameraProp | undefined;
  /** Tells the camera the picture's width over its height. */
  readonly setAspect: (aspect: number) => void;
  readonly reset: () => void;
}

/**
 * A preset with the given values and the reader's on top. Where `onSettle` hears of the reader's, as Storybook's
 * Controls do, the given ones are the reader's too, and Reset drops them.
 */
export function usePreset(preset: Preset, given: Values, onSettle?: (values: Values) => void): PresetState {
  const own = useMemo(() => valuesOf(preset), [preset]);
  const start = Object.fromEntries(Object.entries(own).map(([name, value]) => [name, given[name] ?? value]));
  const [values, set, { undragged, restart }] = useValues(start, onSettle);
  const [aspect, setAspect] = useState<number>();
  const camera = useMemo(() => presetCamera(preset, undragged, aspect), [preset, undragged, aspect]);
  return { values, set, camera, setAspect, reset: () => restart(onSettle ? own : start) };
}
