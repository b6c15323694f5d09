import type { ReactNode } from "react";
import type { Mark } from "../../src/explain/index.ts";
import { Figure, Marks } from "../../src/index.ts";
import { tidyNumber } from "../../src/interaction/spelling.ts";
import { PresetShapes } from "../../src/lessons/frame/PresetShapes.tsx";
import { useSay } from "../../src/lessons/frame/say.ts";
import type { Values } from "../../src/lessons/frame/types.ts";
import { usePreset } from "../../src/lessons/frame/usePreset.ts";
import { WithPhrases } from "../../src/messages/WithPhrases.tsx";
import { ko } from "./ko.ts";
import type { Mistake, MotionMistake } from "./mistake.ts";
import { MotionExhibit } from "./motion/MotionExhibit.tsx";
import "./mistakes.css";
import { usePair } from "./usePair.ts";
import { Verdicts } from "./Verdicts.tsx";

interface ExhibitProps<M> {
  mistake: M;
  /** From Storybook's Controls, which hear back through `onSettle`. */
  values?: Values;
  onSettle?: (values: Values) => void;
  shared?: boolean;
}

/** A scene on which a faulty test and its mend both run. */
export const Exhibit = ({ mistake, ...props }: ExhibitProps<Mistake | MotionMistake>): ReactNode => (
  <WithPhrases translations={{ ko }}>
    {"run" in mistake ? (
      <MotionExhibit mistake={mistake} values={props.values ?? {}} onSettle={props.onSettle} />
    ) : (
      <Translated mistake={mistake} {...props} />
    )}
  </WithPhrases>
);

function Translated({ mistake, values: given = {}, onSettle, shared }: ExhibitProps<Mistake>): ReactNode {
  const say = useSay();
  const { preset, snap } = mistake;
  const { values, set, camera, reset } = usePreset(preset, given, onSettle);
  const panel = (
    <>
      <div className="mistake-fault" {...say.language}>
        {say(mistake.fault)}
      </div>
      <Verdicts mistake={mistake} />
    </>
  );
  return (
    <Figure
      description={say(preset.description)}
      camera={camera}
      height={340}
      panel={panel}
      marks={!mistake.marksAlone}
      shared={shared}
      onReset={reset}
    >
      <PresetShapes
        preset={preset}
        values={values}
        set={set}
        constrain={snap ? (wanted, id) => snapped(wanted, id, snap) : undefined}
      />
      <Belief mistake={mistake} />
    </Figure>
  );
}

/** Lengths go to the nearest multiple of `step`; directions stay free. */
function snapped(values: Values, id: string, step: number): Values {
  const lengths = Object.entries(values).filter(
    ([name]) => name.startsWith(`${id}_`) && !name.includes("_normal_"),
  );
  return Object.fromEntries(
    lengths.map(([name, value]) => [name, tidyNumber(Math.round(value / step) * step)]),
  );
}

function Belief({ mistake }: { mistake: Mistake }): ReactNode {
  const [a, b] = usePair(mistake);
  const say = useSay();
  const marks = (a && b && mistake.marks?.(a, b, say)) ?? [];
  return <Marks marks={marks.map((mark) => ({ ...mark, label: mark.label && say(mark.label) }) as Mark)} />;
}
