"use client";
import { useContext, type ReactNode } from "react";
import type { Fields } from "../scene/member.ts";
import { DynamicShape } from "../shapes/DynamicShape.tsx";
import { LessonListener } from "./listener.ts";
import { OnReset } from "./OnReset.ts";
import type { Preset, LessonStateProps, Values } from "./types.ts";
import { flatten, specAt, valuesOf } from "./values.ts";

interface PresetShapesProps {
  preset: Preset;
  values: Values;
  set: LessonStateProps["set"];
  /** Snaps or limits a drag of the shape with this id. */
  constrain?: (fields: Fields, id: string) => Fields;
}

/** A preset's shapes at the present values, which a drag changes and Reset restores. */
export function PresetShapes({ preset, values, set, constrain }: PresetShapesProps): ReactNode {
  const tell = useContext(LessonListener);
  return (
    <>
      {Object.entries(preset.shapes).map(([id, spec]) => (
        <DynamicShape
          key={id}
          id={id}
          shape={specAt(id, spec, values)}
          draggable={spec.draggable ?? true}
          controlled
          constrain={constrain && ((fields) => constrain(fields, id))}
          onChange={(fields) => {
            set(flatten(id, fields), true);
            tell?.("change", id, { fields });
          }}
          onChangeEnd={(fields) => set(flatten(id, fields))}
          onIntersectionEnter={(other) => tell?.("enter", id, { other })}
          onIntersectionExit={(other) => tell?.("exit", id, { other })}
        />
      ))}
      <OnReset run={() => set(valuesOf(preset))} />
    </>
  );
}
