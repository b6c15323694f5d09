import { useMemo, type ReactNode } from "react";
import { Marks } from "../../src/drawing/Marks.tsx";
import { useFigure } from "../../src/figure/figureState.ts";
import { Figure, useShape } from "../../src/index.ts";
import { tidyNumber } from "../../src/interaction/spelling.ts";
import { presetCamera } from "../../src/lessons/presetCamera.ts";
import { PresetShapes } from "../../src/lessons/PresetShapes.tsx";
import type { Values } from "../../src/lessons/types.ts";
import { useValues } from "../../src/lessons/useValues.ts";
import { useContribution } from "../../src/scene/cell.ts";
import type { Fields } from "../../src/scene/member.ts";
import { useStable } from "../../src/scene/sameData.ts";
import type { Mistake } from "./mistake.ts";
import "./mistakes.css";
import { Verdicts } from "./Verdicts.tsx";

interface ExhibitProps {
  mistake: Mistake;
  /** From Storybook's Controls, which hear back through `onSettle`. */
  values: Values;
  onSettle: (values: Values) => void;
}

/** A scene on which a faulty test and its mend both run. */
export function Exhibit({ mistake, values: given, onSettle }: ExhibitProps): ReactNode {
  const { preset, snap } = mistake;
  const [values, set] = useValues(given, onSettle);
  const camera = useMemo(() => presetCamera(preset), [preset]);
  const panel = (
    <>
      <div className="mistake-fault">{mistake.fault}</div>
      <Verdicts mistake={mistake} />
    </>
  );
  return (
    <Figure description={preset.description} camera={camera} height={340} panel={panel}>
      <PresetShapes
        preset={preset}
        values={values}
        set={set}
        constrain={snap ? (fields) => snapped(fields, snap) : undefined}
      />
      <Belief mistake={mistake} />
    </Figure>
  );
}

/** Lengths go to the nearest multiple of `step`; directions stay free. */
function snapped(fields: Fields, step: number): Fields {
  const lengths = Object.entries(fields).filter(([name]) => name !== "normal");
  const round = (value: number): number => tidyNumber(Math.round(value / step) * step);
  return Object.fromEntries(
    lengths.map(([name, value]) => [name, typeof value === "number" ? round(value) : value.map(round)]),
  );
}

function Belief({ mistake }: { mistake: Mistake }): ReactNode {
  const [idA, idB] = Object.keys(mistake.preset.shapes);
  const [a, b] = [useShape(idA!), useShape(idB!)];
  const noContact = useStable(mistake.marksAlone ? { between: [idA!, idB!] as const, marks: [] } : null);
  useContribution(useFigure("Exhibit").stepMarks, noContact);
  return <Marks marks={(a && b && mistake.marks?.(a, b)) ?? []} />;
}
