import { ShapeUtils, Vector2 } from "three";
import type { Mark } from "../explain/marks.ts";
import {
  add,
  along,
  cross,
  distance,
  dot,
  mean,
  midpoint,
  perpendicular,
  sub,
  unit,
  type Vec3,
} from "../geometry/vector.ts";
import { COARSE, CONE, DISC, RING, SEGMENT, TRIANGLE } from "./forms.ts";
import type { LabelSpot } from "./labelLayout.ts";
import type { LabelText, Painter, StrokeStyle } from "./painter.ts";
import { between, facing, level, onCorners } from "./placements.ts";
import { inTheme, TONES, type ToneColors } from "./tones.ts";

const WIDTHS = { thin: 1.2, dashed: 1.8, normal: 2.4, thick: 5.5 };

export function drawDot(painter: Painter, at: Vec3, color: string, pixels = 4.5): void {
  painter.face(COARSE.ball, level(at, 1), { color, layer: "pin", pixels });
}

export function drawArrowhead(
  painter: Painter,
  tip: Vec3,
  direction: Vec3,
  color: string,
  pixels = 14,
): void {
  painter.face(CONE, facing(tip, direction, 1), { color, layer: "pin", pixels });
}

/** Marks are drawn over the shapes: they are the point of the picture. */
export function drawMark(
  painter: Painter,
  mark: Mark,
  tones: ToneColors = TONES,
  text: LabelText | undefined = mark.label,
): void {
  const color = mark.color ? inTheme(mark.color) : tones[mark.tone];
  painter.label(text, color, drawBody(painter, mark, color));
}

/** Returns where the mark's label goes. */
function drawBody(painter: Painter, mark: Mark, color: string): LabelSpot {
  const { region } = painter;
  const weight = ("stroke" in mark && mark.stroke) || "normal";
  const stroke: StrokeStyle = { color, layer: "mark", width: WIDTHS[weight] };
  const segment = (start: Vec3, end: Vec3, fadeFrom = 1): void => {
    const dashes = weight === "dashed" ? Math.ceil((22 * distance(start, end)) / region.radius) : 0;
    painter.stroke(SEGMENT, between(start, end), { ...stroke, dashes, fadeFrom });
    if (weight !== "thin") painter.keepClear(start, end);
  };

  switch (mark.kind) {
    case "point":
      drawDot(painter, mark.at, color);
      return { points: [mark.at] };
    case "label":
      return { points: [mark.at], centered: true };
    case "segment":
      segment(mark.start, mark.end);
      return { points: [midpoint(mark.start, mark.end)], line: sub(mark.end, mark.start) };
    case "arrow": {
      const size = distance(mark.start, mark.end);
      segment(mark.start, mark.end);
      // A short arrow gets a small head, which would otherwise overshoot its tail.
      const head = Math.min(10 + 2 * stroke.width, 6 + (120 * size) / region.radius);
      if (size > 0) drawArrowhead(painter, mark.end, sub(mark.end, mark.start), color, head);
      return { points: [along(mark.start, sub(mark.end, mark.start), 0.6)], line: sub(mark.end, mark.start) };
    }
    case "line": {
      const direction = unit(mark.direction) ?? [1, 0, 0];
      for (const side of [1, -1])
        segment(mark.through, along(mark.through, direction, side * 1.7 * region.radius), 0.6);
      // Of the two ends, the more level one is the likelier to be inside a wide picture.
      const reach = region.radius * (1.05 - 0.45 * Math.abs(direction[1]));
      return { points: [along(mark.through, direction, reach)], line: direction };
    }
    case "polygon": {
      const { points } = mark;
      if (points.length === 0) return { points };
      const { fill, ...edge } = mark.backdrop ? backdropLook(painter, points) : { fill: 0.3, width: 1.8 };
      for (const [a, b, c] of triangulate(points)) {
        painter.face(TRIANGLE, onCorners(a, b, c), { color, layer: "markFace", opacity: fill });
      }
      points.forEach((p, i) =>
        painter.stroke(SEGMENT, between(p, points[(i + 1) % points.length]!), { ...stroke, ...edge }),
      );
      // Only the middle: a label that gave way to a corner would seem to name that corner.
      return { points: [mean(points)], centered: true };
    }
    case "circle": {
      const placement = facing(mark.center, mark.normal, mark.radius);
      painter.face(DISC, placement, { color, layer: "markFace", opacity: 0.16 });
      painter.stroke(RING, placement, stroke);
      return { points: [along(mark.center, perpendicular(mark.normal), mark.radius)] };
    }
    case "plane": {
      const placement = facing(mark.through, mark.normal, mark.radius);
      painter.face(DISC, placement, {
        color,
        layer: "sheet",
        opacity: 0.16,
        fadeFrom: 0.7,
        grid: { cells: 4, opacity: 0.2 },
      });
      // The ring is all that shows of it edge-on.
      painter.stroke(RING, placement, { ...stroke, width: 1.2, opacity: 0.55 });
      const u = perpendicular(mark.normal);
      const v = cross(unit(mark.normal) ?? u, u);
      return {
        points: [u, v].flatMap((spoke) =>
          [1, -1].map((side) => along(mark.through, spoke, side * mark.radius)),
        ),
      };
    }
  }
}

/** At right angles to a flat polygon, on the side from which its points run anticlockwise. */
const areaVector = (points: readonly Vec3[]): Vec3 =>
  points.reduce<Vec3>(
    (sum, p, i) => add(sum, cross(sub(p, points[0]!), sub(points[(i + 1) % points.length]!, points[0]!))),
    [0, 0, 0],
  );

/** Marks hide nothing, so the far side of a solid is told by being fainter. */
function backdropLook(
  { flat, view }: Painter,
  points: readonly Vec3[],
): { fill: number; width: number; opacity: number } {
  if (flat) return { fill: 0.14, width: 1.6, opacity: 0.8 };
  const normal = unit(areaVector(points)) ?? view.up;
  if (dot(normal, sub(view.position, points[0]!)) < 0) return { fill: 0.03, width: 1, opacity: 0.1 };
  return { fill: 0.11 - 0.06 * dot(normal, view.up), width: 1.2, opacity: 0.45 };
}

/** Splits a flat polygon, convex or not, into triangles. */
function triangulate(points: readonly Vec3[]): [Vec3, Vec3, Vec3][] {
  const local = points.map((p) => sub(p, points[0]!));
  const normal = unit(areaVector(points));
  if (!normal) return [];
  const u = perpendicular(normal);
  const v = cross(normal, u);
  const flat = local.map((p) => new Vector2(dot(p, u), dot(p, v)));
  return ShapeUtils.triangulateShape(flat, []).map(([a, b, c]) => [points[a!]!, points[b!]!, points[c!]!]);
}
