import type { ReactNode } from "react";
import { Explanation, Figure } from "../../src/index.ts";
import { OnReset } from "../../src/lessons/OnReset.ts";
import type { Preset, Values } from "../../src/lessons/types.ts";
import { useValues } from "../../src/lessons/useValues.ts";
import { specAt, valuesOf } from "../../src/lessons/values.ts";
import { AnyShape } from "../../src/shapes/AnyShape.tsx";
import { writeBack } from "../support/writeBack.ts";

interface PairFigureProps {
  preset: Preset;
  /** From Storybook's Controls, which hear back through `onSettle`. */
  args: Values;
  onSettle: (values: Values) => void;
}

/** The two shapes of a preset, draggable and explained. */
export function PairFigure({ preset, args, onSettle }: PairFigureProps): ReactNode {
  const initial = valuesOf(preset);
  const given = Object.fromEntries(Object.keys(initial).map((key) => [key, args[key]!]));
  const [values, set] = useValues(given, onSettle);
  const [a = "", b = ""] = Object.keys(preset.shapes);
  return (
    <Figure description={preset.description}>
      {Object.entries(preset.shapes).map(([id, spec]) => (
        <AnyShape
          key={id}
          id={id}
          shape={specAt(id, spec, values)}
          draggable
          controlled
          {...writeBack(id, set)}
        />
      ))}
      <Explanation between={[a, b]} />
      <OnReset run={() => set(initial)} />
    </Figure>
  );
}
