import type { ReactNode } from "react";
import { ShapeError } from "../geometry/fields.ts";
import { makeShape } from "../geometry/makeShape.ts";
import type { Kind } from "../geometry/shapes.ts";
import { DynamicShape } from "../shapes/DynamicShape.tsx";
import { kebabCase, shapeAttributes } from "./attributes.ts";
import { emit } from "./emit.ts";
import { Problems } from "./Problems.tsx";
import { describe, readAttributes } from "./readAttributes.ts";

/** While an attribute is wrong its shape stays as it was, so that a slip does not cost the reader's edits. */
const lastGoodProps = new WeakMap<Element, object>();

/** The constructor's objections, reworded to name the element and its attributes. */
function objections(element: Element, kind: Kind, fields: object): string[] {
  try {
    makeShape(kind, fields);
    return [];
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    const message = error.message
      .replace(`${kind}:`, "")
      .replace("halfSize", kebabCase)
      .replace(", as [x, y, z] or {x, y, z}", "");
    return [`${describe(element)}:${message}`];
  }
}

export function shapeFrom(element: Element, kind: Kind): ReactNode {
  const { values, problems, slips } = readAttributes(element, shapeAttributes(kind));
  const { name, movable, label, color, body, passive, ...fields } = values;
  const messages = problems.length > 0 ? problems : objections(element, kind, fields);
  if (messages.length === 0) {
    lastGoodProps.set(element, {
      ...fields,
      id: name,
      draggable: movable,
      label,
      color,
      body,
      passive,
      onChange: (changed: object) => emit(element, "change", name, { fields: changed }),
      onIntersectionEnter: (other: string) => emit(element, "enter", name, { other }),
      onIntersectionExit: (other: string) => emit(element, "exit", name, { other }),
    });
  }
  const props = lastGoodProps.get(element);
  return (
    <>
      <Problems messages={[...messages, ...slips]} />
      {props && <DynamicShape shape={{ ...props, kind }} />}
    </>
  );
}
