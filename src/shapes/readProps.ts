import { plainProp, textProp } from "../drawing/plainProps.ts";
import { messageOf } from "../drawing/problems.ts";
import { readColor } from "../drawing/tones.ts";
import { INPUTS, isList, type FieldRecord } from "../geometry/kinds.ts";
import type { Kind } from "../geometry/shapes.ts";
import type { ShapeProps } from "./props.ts";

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

/** The other props, for the constructor. Vectors are copied, but a long list is known by its identity. */
export function fieldProps(kind: Kind, props: object): FieldRecord {
  const fields: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || Object.hasOwn(COMMON, name)) continue;
    fields[name] = isList(INPUTS[kind][name]) ? value : plainProp(value);
  }
  return fields;
}

export interface Looks {
  readonly label?: string;
  readonly color?: string;
  /** What is wrong with one of them, which is then left out. */
  readonly problem?: string;
}

const PLAIN: Looks = {};

export function readLooks({ label, color }: Pick<ShapeProps<never>, "label" | "color">): Looks {
  if (label === undefined && color === undefined) return PLAIN;
  let problem: string | undefined;
  const orNone = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      problem = messageOf(error);
      return undefined;
    }
  };
  return { label: orNone(() => textProp("label", label)), color: orNone(() => readColor(color)), problem };
}
