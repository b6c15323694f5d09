"use client";
import type { ReactNode } from "react";
import type { Matrix4 } from "three";
import type { Mark } from "../explain/marks.ts";
import { readPosition } from "../geometry/fields.ts";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import { transformPoint } from "../scene/toWorld.ts";
import { drawMark } from "./drawMark.ts";
import { plainProp, textProp } from "./plainProps.ts";
import { blame } from "./problems.ts";
import type { Painter } from "./painter.ts";
import { checkColor } from "./tones.ts";
import { Painting } from "./Painting.tsx";

export interface ArrowProps {
  /** Its tail. */
  start: Vec3Input;
  /** Its tip. */
  end: Vec3Input;
  /** Text beside it. */
  label?: string;
  /** A CSS colour. */
  color?: string;
}

/** An arrow that annotates a figure. It is never tested. */
export function Arrow({ start, end, label, color }: ArrowProps): ReactNode {
  return <Annotation name="Arrow" points={[start, end]} text={label} color={color} />;
}

export interface LabelProps {
  /** The point that the text is centred on. It moves aside rather than cover another label. */
  position: Vec3Input;
  /** Plain text. */
  children?: string | number | readonly (string | number)[];
  /** A CSS colour. */
  color?: string;
}

/** Text at a point in the scene. */
export function Label({ position, children, color }: LabelProps): ReactNode {
  return <Annotation name="Label" points={[position]} text={children} color={color} />;
}

export interface PolygonProps {
  /** Its corners in order: three or more, in one plane. */
  points: readonly Vec3Input[];
  /** Text at its middle. */
  label?: string;
  /** A CSS colour. */
  color?: string;
}

/** A filled polygon that annotates a figure. It is never tested. */
export function Polygon({ points, label, color }: PolygonProps): ReactNode {
  return <Annotation name="Polygon" points={points} text={label} color={color} />;
}

interface AnnotationProps {
  name: "Arrow" | "Label" | "Polygon";
  points: unknown;
  text: unknown;
  color: string | undefined;
}

function paint(painter: Painter, props: AnnotationProps, matrix: Matrix4): void {
  try {
    const points = checkedPoints(props).map((p) => transformPoint(p, matrix));
    drawMark(painter, markOf(props, points));
    for (const p of points) painter.landmark(p);
  } catch (error) {
    throw new Error(blame(`<${props.name}>`, error), { cause: error });
  }
}

function Annotation(props: AnnotationProps): ReactNode {
  return <Painting of={{ ...props, points: plainProp(props.points) }} paint={paint} />;
}

function checkedPoints({ name, points }: AnnotationProps): Vec3[] {
  if (!Array.isArray(points) || (name === "Polygon" && points.length < 3)) {
    throw new Error("points must be a list of three or more points.");
  }
  return points.map((p: unknown, i) => {
    const field = { Arrow: i === 0 ? "start" : "end", Label: "position", Polygon: `points[${i}]` }[name];
    return readPosition(name.toLowerCase(), field, p);
  });
}

function markOf({ name, text, color }: AnnotationProps, points: Vec3[]): Mark {
  checkColor(color);
  const style = {
    tone: "ink",
    color,
    label: textProp(name === "Label" ? "its content" : "label", text),
  } as const;
  if (name === "Polygon") return { ...style, kind: "polygon", points };
  if (name === "Label") return { ...style, kind: "label", at: points[0]! };
  return { ...style, kind: "arrow", start: points[0]!, end: points[1]! };
}
