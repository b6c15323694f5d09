"use client";
import type { ReactNode } from "react";
import { fieldOf, INPUTS, isList } from "../geometry/kinds.ts";
import type { AnyShape, Quaternion } from "../geometry/shapes.ts";
import { useMessages } from "../messages/useMessages.tsx";
import type { Fields } from "../scene/member.ts";
import { NumberField } from "./NumberField.tsx";
import { eulerOf } from "./spelling.ts";
import { EDITING, fieldMessage } from "./words.ts";

interface ShapeFieldsProps {
  name: string;
  shape: AnyShape;
  fields: Fields;
  /** Gets the one field that was typed in. May throw, to refuse it. */
  onPatch: (patch: Fields) => void;
}

const COMPONENTS = ["x", "y", "z"];

/** A number field for each of a shape's numbers. */
export function ShapeFields({ name, shape, fields, onPatch }: ShapeFieldsProps): ReactNode {
  const words = useMessages(EDITING);
  const nameOf = (field: string): string => fieldMessage(field, words).text();
  const shown = Object.entries(fields).flatMap(([field, value]): [string, Fields[string]][] => {
    const type = INPUTS[shape.kind][field];
    // Nobody types a quaternion, or a long list.
    if (type === "turn") return [["rotation", eulerOf(fieldOf(shape, field) as Quaternion)]];
    return isList(type) ? [] : [[field, value]];
  });

  return shown.map(([field, value]) => (
    <div key={field} className="tangency-field">
      <span className="tangency-field-name" {...fieldMessage(field, words).language}>
        {field === "rotation" ? words.inRadians.text({ field: nameOf(field) }) : nameOf(field)}
      </span>
      {typeof value === "number" ? (
        <NumberField
          label={words.number.label({ name, field: nameOf(field) })}
          value={value}
          onCommit={(typed) => onPatch({ [field]: typed })}
        />
      ) : (
        COMPONENTS.map((component, i) => (
          <NumberField
            key={component}
            label={words.coordinate.label({ name, field: nameOf(field), axis: component })}
            value={value[i]!}
            onCommit={(typed) => onPatch({ [field]: value.with(i, typed) })}
          />
        ))
      )}
    </div>
  ));
}
