import { plainProp } from "../drawing/plainProps.ts";
import { FIELD_LISTS, INPUTS, isList, type FieldRecord } from "../geometry/kinds.ts";
import type { Kind } from "../geometry/shapes.ts";
import type { ShapeProps } from "./props.ts";
import { readLists } from "./readLists.ts";

/** The props that are no field of a shape. */
const COMMON: Record<keyof ShapeProps<never>, true> = {
  id: true,
  label: true,
  color: true,
  draggable: true,
  controlled: true,
  passive: true,
  body: true,
  onChange: true,
  onChangeEnd: true,
  constrain: true,
  onIntersectionEnter: true,
  onIntersectionExit: true,
};

/**
 * A shape's props as fields for its constructor. Vectors are copied. A list with the same numbers as `before` is the
 * very same list, so nothing is built again. Throws if a list is wrong.
 */
export function readFields(kind: Kind, props: object, before: FieldRecord): FieldRecord {
  const fields: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || Object.hasOwn(COMMON, name)) continue;
    const type = INPUTS[kind][name];
    fields[name] = isList(type) ? value : plainProp(value, type);
  }
  const hasLists = FIELD_LISTS[kind].some(({ type }) => isList(type));
  return hasLists ? readLists(kind, fields, before) : fields;
}
