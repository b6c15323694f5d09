import type { ReactNode } from "react";
import { Explanation, Figure } from "../../src/index.ts";
import { PresetShapes } from "../../src/lessons/PresetShapes.tsx";
import type { Preset, Values } from "../../src/lessons/types.ts";
import { useValues } from "../../src/lessons/useValues.ts";
import { valuesOf } from "../../src/lessons/values.ts";

interface PairFigureProps {
  preset: Preset;
  /** From Storybook's Controls, which hear back through `onSettle`. */
  args: Values;
  onSettle: (values: Values) => void;
}

/** The two shapes of a preset, draggable and explained. */
export function PairFigure({ preset, args, onSettle }: PairFigureProps): ReactNode {
  const given = Object.fromEntries(Object.keys(valuesOf(preset)).map((key) => [key, args[key]!]));
  const [values, set] = useValues(given, onSettle);
  const [a = "", b = ""] = Object.keys(preset.shapes);
  return (
    <Figure description={preset.description}>
      <PresetShapes preset={preset} values={values} set={set} />
      <Explanation between={[a, b]} />
    </Figure>
  );
}
