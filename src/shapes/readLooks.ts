import { textProp } from "../drawing/plainProps.ts";
import { messageOf } from "../drawing/problems.ts";
import { readColor } from "../drawing/tones.ts";
import type { ShapeProps } from "./props.ts";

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
