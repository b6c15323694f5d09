"use client";
import { useContext, useEffect, useMemo, type ReactNode } from "react";
import { useStage } from "../drawing/Stage.ts";
import { Explanation } from "../figure/explanation/Explanation.tsx";
import { Figure } from "../figure/Figure.tsx";
import { useFigure } from "../figure/figureState.ts";
import type { Verdict } from "../figure/readout/verdict.ts";
import { useContribution } from "../scene/cell.ts";
import type { Fields } from "../scene/member.ts";
import { useStable } from "../scene/sameData.ts";
import { AnyShape } from "../shapes/AnyShape.tsx";
import { ChallengeStatus, LessonPanel } from "./LessonPanel.tsx";
import { LessonListener } from "./listener.ts";
import { OnReset } from "./OnReset.ts";
import { presetCamera } from "./presetCamera.ts";
import type { CatalogueEntry, LessonDefinition, Preset, Scene, Values } from "./types.ts";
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
function tryScene(preset: Preset, values: Values): Scene | null {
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
  const tell = useContext(LessonListener);
  const initial = useMemo(() => valuesOf(preset), [preset]);
  const camera = useMemo(() => presetCamera(preset), [preset]);
  const [values, set] = useValues({ ...initial, ...given }, onSettle);
  const scene = useMemo(() => tryScene(preset, values), [preset, values]);
  const [a = "", b = ""] = Object.keys(preset.shapes);

  const constrain = (id: string, fields: Fields): Fields => {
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
      {Object.entries(preset.shapes).map(([id, spec]) => (
        <AnyShape
          key={id}
          id={id}
          shape={specAt(id, spec, values)}
          draggable={spec.draggable ?? true}
          controlled
          constrain={(fields) => constrain(id, fields)}
          onChange={(fields) => {
            set(flatten(id, fields), true);
            tell?.("change", id, { fields });
          }}
          onIntersectionEnter={(other) => tell?.("enter", id, { other })}
          onIntersectionExit={(other) => tell?.("exit", id, { other })}
          onChangeEnd={(fields) => set(flatten(id, fields))}
        />
      ))}
      {Drawing && scene && <Drawing scene={scene} set={set} />}
      {entry.steps && <Explanation between={[a, b]} step={preset.step} />}
      {preset.level && <LevelDrags />}
      <OwnVerdict verdict={(scene && lesson.verdict?.(scene)) ?? null} />
      <OnReset run={() => set(initial)} />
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
