import { useThree } from "@react-three/fiber";
import { useContext, useLayoutEffect, useMemo, useState, type ReactNode } from "react";
import type { CodeLanguage } from "../../explain/listings/languages.ts";
import type { ExplainOptions } from "../../explain/workThrough.ts";
import { asAlert } from "../../figure/Boundary.tsx";
import { Explanation } from "../../figure/explanation/Explanation.tsx";
import { Figure } from "../../figure/Figure.tsx";
import { StillContext } from "../../figure/still.ts";
import type { Shape } from "../../geometry/shapes.ts";
import { WithPhrases } from "../../messages/WithPhrases.tsx";
import { markDone } from "../../storage/progress.ts";
import { LessonListener } from "../listener.ts";
import { checkValues } from "./checkValues.ts";
import { LessonChallenge } from "./LessonChallenge.tsx";
import { LessonPanel } from "./LessonPanel.tsx";
import { PresetShapes } from "./PresetShapes.tsx";
import { useSay } from "./say.ts";
import type { CatalogueEntry, LessonDefinition, Preset, ProviderProps, Values } from "./types.ts";
import { usePreset } from "./usePreset.ts";
import { sceneOf, tryScene } from "./values.ts";
import { VerdictLine } from "./VerdictLine.tsx";

interface LessonFigureProps {
  name: string;
  entry: CatalogueEntry;
  lesson: LessonDefinition;
  preset: Preset;
  /** In place of the preset's own. */
  values?: Values;
  /** Gets all the values when the reader has finished a change. */
  onSettle?: (values: Values) => void;
  onSolved?: () => void;
  shared?: boolean;
  codeLanguage?: CodeLanguage;
}

const Bare = ({ children }: ProviderProps): ReactNode => children;

/** One case of a lesson, as both a story and `<Lesson>` show it. */
export function LessonFigure(props: LessonFigureProps): ReactNode {
  return (
    <WithPhrases translations={props.lesson.translations}>
      <Translated {...props} />
    </WithPhrases>
  );
}

function Translated(props: LessonFigureProps): ReactNode {
  const say = useSay();
  const { name, entry, lesson, preset, onSettle, onSolved } = props;
  const { Drawing, Notes, Readout, Provider = Bare } = lesson;
  const { values: given, problems } = checkValues(preset, props.values);
  const { values, set, camera, setAspect, reset: resetValues } = usePreset(preset, given, onSettle);
  const scene = useMemo(() => tryScene(preset, values, say), [preset, values, say]);
  const [resets, setResets] = useState(0);
  const still = useContext(StillContext);
  const tell = useContext(LessonListener);
  const [a = "", b = ""] = Object.keys(preset.shapes);

  const constrain = (wanted: Values, id: string): Values =>
    lesson.constrain && scene ? lesson.constrain(sceneOf(preset, wanted), id, scene) : {};
  const method = useMemo(
    () =>
      lesson.method && scene
        ? (p: Shape, q: Shape, options: ExplainOptions) => lesson.method!(p, q, scene, options)
        : undefined,
    [lesson, scene],
  );
  const reset = (): void => {
    resetValues();
    setResets((count) => count + 1);
  };
  const solved = (): void => {
    markDone("challenge", name);
    tell?.("solved", name, {});
    onSolved?.();
  };

  const readout =
    scene &&
    (Readout ? (
      <Readout scene={scene} set={set} />
    ) : (
      lesson.verdict && <VerdictLine {...lesson.verdict(scene)} />
    ));
  const refusal = problems.length > 0 && asAlert(`<Lesson>: ${problems.join(" ")}`);
  const panel = (
    <>
      {refusal}
      <LessonPanel
        notes={Notes && scene && <Notes scene={scene} set={set} />}
        challenge={
          preset === lesson.presets.challenge && (
            <LessonChallenge challenge={lesson.challenge} scene={scene} onSolved={solved} />
          )
        }
      />
    </>
  );

  // A still picture has no panel to say it in.
  if (refusal && still) return refusal;
  return (
    <Provider isChallenge={preset === lesson.presets.challenge}>
      <Figure
        description={say(preset.description)}
        camera={camera}
        panel={panel}
        readout={readout ?? true}
        plane={preset.plane}
        marks={lesson.marks}
        grid={lesson.grid}
        shared={props.shared}
        steps={entry.steps}
        onReset={reset}
        animate={lesson.animate}
      >
        <PresetShapes preset={preset} values={values} set={set} constrain={constrain} />
        {Drawing && scene && <Drawing key={resets} scene={scene} set={set} />}
        {entry.steps && !lesson.drawsSteps && (
          <Explanation
            between={[a, b]}
            step={preset.step}
            method={method}
            codeLanguage={props.codeLanguage}
          />
        )}
        {preset.subject && <Measure onAspect={setAspect} />}
      </Figure>
    </Provider>
  );
}

function Measure({ onAspect }: { onAspect: (aspect: number) => void }): null {
  const aspect = useThree(({ size }) => size.width / size.height);
  useLayoutEffect(() => {
    if (aspect > 0 && aspect < Infinity) onAspect(aspect);
  }, [aspect, onAspect]);
  return null;
}
