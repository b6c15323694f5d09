"use client";
import type { ReactNode } from "react";
import { fieldOf, INPUTS, isList } from "../geometry/kinds.ts";
import type { AnyShape, Quaternion } from "../geometry/shapes.ts";
import type { Fields } from "../scene/member.ts";
import { NumberField } from "./NumberField.tsx";
import { eulerOf } from "./spelling.ts";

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
  const shown = Object.entries(fields).flatMap(([field, value]): [string, Fields[string]][] => {
    const type = INPUTS[shape.kind][field];
    // Nobody types a quaternion, or a long list.
    if (type === "turn") return [["rotation", eulerOf(fieldOf(shape, field) as Quaternion)]];
    return isList(type) ? [] : [[field, value]];
  });

  return shown.map(([field, value]) => (
    <div key={field} className="tangency-field">
      <span className="tangency-field-name">{field === "rotation" ? "rotation (rad)" : field}</span>
      {typeof value === "number" ? (
        <NumberField
          label={`${name} ${field}`}
          value={value}
          onCommit={(typed) => onPatch({ [field]: typed })}
        />
      ) : (
        COMPONENTS.map((component, i) => (
          <NumberField
            key={component}
            label={`${name} ${field} ${component}`}
            value={value[i]!}
            onCommit={(typed) => onPatch({ [field]: value.with(i, typed) })}
          />
        ))
      )}
    </div>
  ));
}
