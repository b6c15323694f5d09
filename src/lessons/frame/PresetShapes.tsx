import { useContext, useEffect, type ReactNode } from "react";
import { CONTROLS } from "../../controls/words.ts";
import { Problem } from "../../drawing/Problem.tsx";
import { useStage } from "../../drawing/Stage.ts";
import { PLANE_NORMALS } from "../../figure/planes.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import type { Fields } from "../../scene/member.ts";
import { DynamicShape } from "../../shapes/DynamicShape.tsx";
import { LessonListener } from "../listener.ts";
import { useSay } from "./say.ts";
import type { LessonStateProps, Preset, Values } from "./types.ts";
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
  const say = useSay();
  const { noDirection } = useMessages(CONTROLS);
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
        label={spec.label && say(spec.label)}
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
  const isLost = Object.entries(preset.shapes).some(([id, spec]) => lostDirection(id, spec, values));
  return (
    <>
      {shapes}
      <Problem message={isLost ? noDirection.text() : null} />
    </>
  );
}
