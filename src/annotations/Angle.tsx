import type { ReactNode } from "react";
import { SEGMENT, TRIANGLE } from "../drawing/forms.ts";
import { between, onCorners } from "../drawing/placements.ts";
import { formatNumber } from "../explain/format.ts";
import { along, cross, distance, dot, length, perpendicular, reject, sub, unit } from "../geometry/vector.ts";
import type { Vec3, Vec3Input } from "../geometry/vector.ts";
import { Annotation, type Drawing } from "./Annotation.tsx";

export interface AngleProps {
  /** Where the two ways meet. */
  vertex: Vec3Input;
  /** A point along one of them. */
  from: Vec3Input;
  /** A point along the other. */
  to: Vec3Input;
  /** Text beside it. By default its size in degrees, unless it is a right angle; `""` for none. */
  label?: string;
  /** Maths to typeset beside it, in place of `label`. */
  tex?: string;
  /** A CSS colour. */
  color?: string;
}

const ARC_PIXELS = 36;
const SQUARE_PIXELS = 15;
const ARC_STEP = Math.PI / 36;
/** The cosine below which an angle is drawn as right: it would read as 90° too. */
const RIGHT = 5e-5;

function draw({ painter, props, point, color, text }: Drawing<AngleProps>): void {
  const vertex = point("vertex", props.vertex);
  const [from, to] = [point("from", props.from), point("to", props.to)];
  const [u, w] = [unit(sub(from, vertex)), unit(sub(to, vertex))];
  // A point that is dragged onto the vertex makes no angle.
  if (!u || !w) return;
  const angle = Math.atan2(length(cross(u, w)), dot(u, w));
  const isRight = Math.abs(dot(u, w)) < RIGHT;
  // A straight angle has no plane of its own, so it opens across the picture.
  const side = length(cross(u, w)) > 1e-9 ? reject(w, u) : cross(painter.view.back, u);
  const v = unit(side) ?? perpendicular(u);
  const room = 0.6 * Math.min(distance(vertex, from), distance(vertex, to));
  const radius = Math.min(
    room,
    (isRight ? SQUARE_PIXELS : ARC_PIXELS) * Math.abs(painter.view.pixelSize(vertex)),
  );
  const at = (turn: number, out = 1): Vec3 =>
    along(along(vertex, u, out * radius * Math.cos(turn)), v, out * radius * Math.sin(turn));

  const pieces = Math.max(1, Math.ceil(angle / ARC_STEP));
  const outline = isRight
    ? [at(0), at(angle / 2, Math.SQRT2), at(angle)]
    : Array.from({ length: pieces + 1 }, (_, i) => at((angle * i) / pieces));
  outline.slice(1).forEach((p, i) => {
    painter.face(TRIANGLE, onCorners(vertex, outline[i]!, p), { color, layer: "markFace", opacity: 0.12 });
    painter.stroke(SEGMENT, between(outline[i]!, p), { color, layer: "mark", width: 1.5 });
  });
  const degrees = isRight ? undefined : `${formatNumber((180 * angle) / Math.PI)}°`;
  painter.label(text ?? degrees, color, {
    points: [at(angle / 2, isRight ? Math.SQRT2 : 1)],
    awayFrom: vertex,
  });
}

/** An arc between the ways from a vertex to two points, or a square where they are at right angles. */
export function Angle(props: AngleProps): ReactNode {
  return <Annotation name="Angle" props={props} draw={draw} />;
}
