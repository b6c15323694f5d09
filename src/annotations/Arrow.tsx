import type { ReactNode } from "react";
import { drawMark } from "../drawing/drawMark.ts";
import type { Vec3Input } from "../geometry/vector.ts";
import { Annotation, type Drawing } from "./Annotation.tsx";

export interface ArrowProps {
  /** Its tail. */
  start: Vec3Input;
  /** Its tip. */
  end: Vec3Input;
  /** Text beside it. */
  label?: string;
  /** Maths to typeset beside it, in place of `label`. */
  tex?: string;
  /** A CSS colour. */
  color?: string;
  /** Draws its shaft in dashes. */
  dashed?: boolean;
}

function draw({ painter, props, point, color, text }: Drawing<ArrowProps>): void {
  const [start, end] = [point("start", props.start), point("end", props.end)];
  const stroke = props.dashed ? "dashed" : undefined;
  drawMark(painter, { kind: "arrow", tone: "ink", start, end, color, stroke }, undefined, text);
}

/** An arrow that annotates a figure. It is never tested. */
export function Arrow(props: ArrowProps): ReactNode {
  return <Annotation name="Arrow" props={props} draw={draw} />;
}
