import { useContext, useEffect, type ReactNode } from "react";
import { Problem } from "../../drawing/Problem.tsx";
import { useStage } from "../../drawing/Stage.ts";
import { PLANE_NORMALS } from "../../figure/planes.ts";
import type { Fields } from "../../scene/member.ts";
import { DynamicShape } from "../../shapes/DynamicShape.tsx";
import { NOUNS } from "../../shapes/names.ts";
import { LessonListener } from "../listener.ts";
import type { LessonStateProps, Preset, ShapeSpec, Values } from "./types.ts";
import { fieldsOf, flatten, lostDirection, specAt } from "./values.ts";

interface PresetShapesProps {
  preset: Preset;
  values: Values;
  set: LessonStateProps["set"];
  /** Snaps or limits a drag of the shape with this id: returns the values to use in place of those wanted. */
  constrain?: (wanted: Values, id: string) => Values;
}

/** A preset's shapes at the present values, which a drag changes. */
export function PresetShapes({ preset, values, set, constrain }: PresetShapesProps): ReactNode {
  const tell = useContext(LessonListener);
  const stage = useStage();
  useEffect(() => {
    Object.assign(stage, { dragNormal: preset.dragPlane ? PLANE_NORMALS[preset.dragPlane] : null });
    return () => void Object.assign(stage, { dragNormal: null });
  }, [stage, preset.dragPlane]);

  const shapes = Object.entries(preset.shapes).map(([id, spec]) => {
    const edited = (fields: Fields): Values => flatten(id, fieldsOf({ ...spec, ...fields }));
    const constrained = (fields: Fields): Fields => {
      const wanted = { ...values, ...edited(fields) };
      return fieldsOf(specAt(id, spec, { ...wanted, ...constrain?.(wanted, id) })) as Fields;
    };
    return (
      <DynamicShape
        key={id}
        id={id}
        shape={specAt(id, spec, values)}
        draggable={spec.draggable ?? true}
        controlled
        constrain={constrained}
        onChange={(fields) => {
          set(edited(fields), true);
          tell?.("change", id, { fields });
        }}
        onChangeEnd={(fields) => set(edited(fields))}
        onIntersectionEnter={(other) => tell?.("enter", id, { other })}
        onIntersectionExit={(other) => tell?.("exit", id, { other })}
      />
    );
  });
  const notes = Object.entries(preset.shapes).flatMap(([id, spec]) => noteOn(id, spec, values));
  return (
    <>
      {shapes}
      <Problem message={notes.join(" ") || null} />
    </>
  );
}

function noteOn(id: string, spec: ShapeSpec, values: Values): string[] {
  const field = lostDirection(id, spec, values);
  return field
    ? [`(0, 0, 0) points nowhere, so the ${NOUNS[spec.kind]} keeps the ${field} that it started with.`]
    : [];
}
