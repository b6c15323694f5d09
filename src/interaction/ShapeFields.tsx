import type { ReactNode } from "react";
import { hasFewPoints } from "../drawing/outline.ts";
import { fieldOf, INPUTS, isList } from "../geometry/kinds.ts";
import type { Shape, Quaternion } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Message } from "../messages/Message.ts";
import { useMessages } from "../messages/useMessages.tsx";
import type { Fields } from "../scene/member.ts";
import { NumberField } from "./NumberField.tsx";
import { eulerOf } from "./spelling.ts";
import { EDITING, fieldMessage, type EditingWords } from "./words.ts";

interface ShapeFieldsProps {
  name: string;
  shape: Shape;
  fields: Fields;
  /** Gets the one field that was typed in. May throw, to refuse it. */
  onPatch: (patch: Fields) => void;
}

const COMPONENTS = ["x", "y", "z"];

/** One number or one vector, and the patch that puts another in its place. */
interface Row {
  readonly field: string;
  readonly title: Message;
  readonly number?: number;
  readonly value: number | readonly number[];
  readonly patch: (value: Row["value"]) => Fields;
}

function rowsOf(shape: Shape, fields: Fields, words: EditingWords): Row[] {
  const row = (field: string, value: Row["value"]): Row => ({
    field,
    title: fieldMessage(field, words),
    value,
    patch: (typed) => ({ [field]: typed }),
  });
  const pose = Object.entries(fields).flatMap(([field, value]) => {
    const type = INPUTS[shape.kind][field];
    // Nobody types a quaternion, or a long list.
    if (type === "turn") return [row("rotation", eulerOf(fieldOf(shape, field) as Quaternion))];
    return isList(type) ? [] : [row(field, value as Row["value"])];
  });
  const points = shape.kind === "hull" && hasFewPoints(shape) ? shape.points : [];
  return [
    ...pose,
    ...points.map((value, i): Row => ({
      field: `points-${i}`,
      title: words.point,
      number: i + 1,
      value,
      patch: (typed) => ({ points: points.with(i, typed as Vec3) }),
    })),
  ];
}

/** A number field for each of a shape's numbers. */
export function ShapeFields({ name, shape, fields, onPatch }: ShapeFieldsProps): ReactNode {
  const words = useMessages(EDITING);
  return rowsOf(shape, fields, words).map(({ field: key, title, number = 0, value, patch }) => {
    const field = title.text({ number });
    return (
      <div key={key} className="tangency-field">
        <span className="tangency-field-name" {...title.language}>
          {key === "rotation" ? words.inRadians.text({ field }) : field}
        </span>
        {typeof value === "number" ? (
          <NumberField
            label={words.number.label({ name, field })}
            value={value}
            onCommit={(typed) => onPatch(patch(typed))}
          />
        ) : (
          COMPONENTS.map((axis, i) => (
            <NumberField
              key={axis}
              label={words.coordinate.label({ name, field, axis })}
              value={value[i]!}
              onCommit={(typed) => onPatch(patch(value.with(i, typed)))}
            />
          ))
        )}
      </div>
    );
  });
}
