import type { ReactNode } from "react";
import { drawMark } from "../drawing/drawMark.ts";
import type { Vec3Input } from "../geometry/vector.ts";
import { Annotation, type Drawing } from "./Annotation.tsx";

export interface PolygonProps {
  /** Its corners in order: three or more, in one plane. */
  points: readonly Vec3Input[];
  /** Text at its middle. */
  label?: string;
  /** Maths to typeset there, in place of `label`. */
  tex?: string;
  /** A CSS colour. */
  color?: string;
}

function draw({ painter, props, point, color, text }: Drawing<PolygonProps>): void {
  if (!Array.isArray(props.points) || props.points.length < 3) {
    throw new Error("points must be a list of three or more points.");
  }
  const points = props.points.map((p, i) => point(`points[${i}]`, p));
  drawMark(painter, { kind: "polygon", tone: "ink", points, color }, undefined, text);
}

/** A filled polygon that annotates a figure. It is never tested. */
export function Polygon(props: PolygonProps): ReactNode {
  return <Annotation name="Polygon" props={props} draw={draw} />;
}
