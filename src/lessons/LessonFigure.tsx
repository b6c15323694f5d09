"use client";
import { useEffect, useMemo, type ReactNode } from "react";
import { useStage } from "../drawing/Stage.ts";
import { Explanation } from "../figure/explanation/Explanation.tsx";
import { Figure } from "../figure/Figure.tsx";
import { useFigure } from "../figure/figureState.ts";
import type { Verdict } from "../figure/readout/verdict.ts";
import { useContribution } from "../scene/cell.ts";
import type { Fields } from "../scene/member.ts";
import { useStable } from "../scene/sameData.ts";
import { ChallengeStatus, LessonPanel } from "./LessonPanel.tsx";
import { presetCamera } from "./presetCamera.ts";
import { PresetShapes } from "./PresetShapes.tsx";
import type { CatalogueEntry, LessonDefinition, Preset, LessonState, Values } from "./types.ts";
import { useValues } from "./useValues.ts";
import { fieldsOf, flatten, sceneOf, specAt, valuesOf } from "./values.ts";

interface LessonFigureProps {
  entry: CatalogueEntry;
  lesson: LessonDefinition;
  preset: Preset;
  /** In place of the preset's own, as from Storybook's Controls. */
  values?: Values;
  /** Gets all the values when the reader has finished a change. */
  onSettle?: (values: Values) => void;
}

/** `null` while a slider makes a shape invalid; the shape itself then says why. */
function tryScene(preset: Preset, values: Values): LessonState | null {
  try {
    return sceneOf(preset, values);
  } catch {
    return null;
  }
}

/** One case of a lesson, as both a story and `<Lesson>` show it. */
export function LessonFigure({
  entry,
  lesson,
  preset,
  values: given,
  onSettle,
}: LessonFigureProps): ReactNode {
  const { Drawing, Notes } = lesson;
  const initial = useMemo(() => valuesOf(preset), [preset]);
  const camera = useMemo(() => presetCamera(preset), [preset]);
  const [values, set] = useValues({ ...initial, ...given }, onSettle);
  const scene = useMemo(() => tryScene(preset, values), [preset, values]);
  const [a = "", b = ""] = Object.keys(preset.shapes);

  const constrain = (fields: Fields, id: string): Fields => {
    if (!lesson.constrain || !scene) return fields;
    const wanted = sceneOf(preset, { ...values, ...flatten(id, fields) });
    return fieldsOf(
      specAt(id, preset.shapes[id]!, { ...wanted.values, ...lesson.constrain(wanted, id, scene) }),
    );
  };

  const panel = (
    <LessonPanel
      entry={entry}
      notes={Notes && scene && <Notes scene={scene} set={set} />}
      challenge={
        preset === lesson.presets.challenge && <ChallengeStatus challenge={lesson.challenge} scene={scene} />
      }
    />
  );

  return (
    <Figure
      description={preset.description}
      camera={camera}
      panel={panel}
      grid={lesson.grid}
      animate={lesson.animate}
    >
      <PresetShapes preset={preset} values={values} set={set} constrain={constrain} />
      {Drawing && scene && <Drawing scene={scene} set={set} />}
      {entry.steps && <Explanation between={[a, b]} step={preset.step} />}
      {preset.level && <LevelDrags />}
      <OwnVerdict verdict={(scene && lesson.verdict?.(scene)) ?? null} />
    </Figure>
  );
}

function LevelDrags(): null {
  const stage = useStage();
  useEffect(() => {
    Object.assign(stage, { dragsLevel: true });
    return () => void Object.assign(stage, { dragsLevel: false });
  }, [stage]);
  return null;
}

function OwnVerdict({ verdict }: { verdict: Verdict | null }): null {
  useContribution(useFigure("Lesson").verdicts, useStable(verdict));
  return null;
}
