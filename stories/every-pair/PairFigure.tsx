import type { ReactNode } from "react";
import { Explanation, Figure } from "../../src/index.ts";
import { PresetShapes } from "../../src/lessons/frame/PresetShapes.tsx";
import type { Preset, Values } from "../../src/lessons/frame/types.ts";
import { usePreset } from "../../src/lessons/frame/usePreset.ts";

interface PairFigureProps {
  preset: Preset;
  /** From Storybook's Controls, which hear back through `onSettle`. */
  args: Values;
  onSettle: (values: Values) => void;
}

/** The two shapes of a preset, draggable and explained. */
export function PairFigure({ preset, args, onSettle }: PairFigureProps): ReactNode {
  const { values, set, camera, reset } = usePreset(preset, args, onSettle);
  const [a = "", b = ""] = Object.keys(preset.shapes);
  return (
    <Figure description={preset.description} camera={camera} onReset={reset}>
      <PresetShapes preset={preset} values={values} set={set} />
      <Explanation between={[a, b]} />
    </Figure>
  );
}
