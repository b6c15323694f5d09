import type { ReactNode } from "react";
import type { Vec3Input } from "../geometry/vector.ts";
import { Annotation, type Captioned, type Drawing } from "./Annotation.tsx";

export interface LabelProps {
  /** The point that the text is centred on. It moves aside rather than cover another label. */
  position: Vec3Input;
  /** Plain text. */
  children?: string | number | readonly (string | number)[];
  /** Maths to typeset, in place of the text. */
  tex?: string;
  /** A CSS colour. */
  color?: string;
}

function draw({ painter, props, point, color, text }: Drawing<LabelProps & Captioned>): void {
  painter.label(text, color, { points: [point("position", props.position)], centered: true });
}

/** Text or maths at a point in the scene. */
export function Label({ children, ...rest }: LabelProps): ReactNode {
  // The annotation checks that this is text.
  return <Annotation name="Label" props={{ ...rest, label: children as string }} draw={draw} />;
}
