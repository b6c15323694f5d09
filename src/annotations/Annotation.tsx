import type { ReactNode } from "react";
import type { Matrix4 } from "three";
import type { LabelText, Painter } from "../drawing/painter.ts";
import { Painting } from "../drawing/Painting.tsx";
import { plainProp, textProp } from "../drawing/plainProps.ts";
import { blame } from "../drawing/problems.ts";
import { readColor, TONES } from "../drawing/tones.ts";
import { captionOf } from "../drawing/typeset.ts";
import { readPosition } from "../geometry/fields.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { transformPoint } from "../scene/toWorld.ts";

/** The props that most annotations have. */
export interface Captioned {
  /** Text beside it. */
  label?: string;
  /** Maths to typeset beside it, in place of `label`. */
  tex?: string;
  /** A CSS colour. */
  color?: string;
}

/** What an annotation is drawn from, checked and in world space. */
export interface Drawing<Props> {
  readonly painter: Painter;
  readonly props: Props;
  readonly matrix: Matrix4;
  readonly color: string;
  /** `undefined` where the author gave none, and `""` where they want none. */
  readonly text: LabelText | undefined;
  /** A prop that is a point. The camera's framing takes it in. */
  readonly point: (name: string, value: unknown) => Vec3;
}

interface AnnotationProps<Props> {
  /** Its component's name, for messages. */
  name: string;
  props: Props;
  draw: (drawing: Drawing<Props>) => void;
}

function textOf({ label, tex }: Captioned, name: string): LabelText | undefined {
  const maths = textProp("tex", tex);
  if (maths) return captionOf({ tex: maths });
  return label === "" ? label : textProp(name === "Label" ? "its content" : "label", label);
}

function paint<Props extends Captioned>(
  painter: Painter,
  { name, props, draw }: AnnotationProps<Props>,
  matrix: Matrix4,
): void {
  const point = (field: string, value: unknown): Vec3 => {
    const p = transformPoint(readPosition("annotation", field, value), matrix);
    painter.landmark(p);
    return p;
  };
  try {
    draw({
      painter,
      props,
      matrix,
      point,
      color: readColor(props.color) ?? TONES.ink,
      text: textOf(props, name),
    });
  } catch (error) {
    throw new Error(blame(`<${name}>`, error), { cause: error });
  }
}

/** The one mechanism behind the annotations. None of them is ever tested. */
export function Annotation<Props extends Captioned>({
  name,
  props,
  draw,
}: AnnotationProps<Props>): ReactNode {
  const plain = Object.fromEntries(Object.entries(props).map(([key, value]) => [key, plainProp(value)]));
  return <Painting of={{ name, props: { ...props, ...plain }, draw }} paint={paint<Props>} />;
}
