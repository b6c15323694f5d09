"use client";
import type { ReactNode } from "react";
import type { Shape } from "../geometry/shapes.ts";
import type { Fields } from "../scene/member.ts";
import { NumberField } from "./NumberField.tsx";
import { eulerOf } from "./spelling.ts";

interface ShapeFieldsProps {
  name: string;
  shape: Shape;
  fields: Fields;
  /** Gets the one field that was typed in. May throw, to refuse it. */
  onPatch: (patch: Fields) => void;
}

const COMPONENTS = ["x", "y", "z"];

/** A number field for each of a shape's numbers. */
export function ShapeFields({ name, shape, fields, onPatch }: ShapeFieldsProps): ReactNode {
  // Nobody types a quaternion.
  const { quaternion, ...rest } = fields;
  const shown: Fields = quaternion && shape.kind === "obb" ? { ...rest, rotation: eulerOf(shape) } : fields;

  return Object.entries(shown).map(([field, value]) => (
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
