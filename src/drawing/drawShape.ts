import type { Matrix4 } from "three";
import { axesOf } from "../geometry/box.ts";
import { radiusOf, verticesOf } from "../geometry/core/coreOf.ts";
import type { Capsule, Plane, Ray, Shape } from "../geometry/shapes.ts";
import {
  along,
  cross,
  distance,
  midpoint,
  negate,
  perpendicular,
  scale,
  sub,
  type Vec3,
} from "../geometry/vector.ts";
import { drawArrowhead, drawDot } from "./drawMark.ts";
import { arrowLength, discOf, landmarksOfShape, normalFoot, rayLength } from "./extent.ts";
import type { FaceForm, LineForm } from "./forms.ts";
import type { FaceStyle, StrokeStyle } from "./pieces.ts";
import { between, facing, onCorners, spanning } from "./placements.ts";
import type { Sketch } from "./Sketch.ts";
import type { RoundedBox } from "./solids.ts";

export interface ShapeStyle {
  readonly color: string;
  readonly label: string | undefined;
  /** Intersecting shapes are bolder, and light up where they are inside each other. */
  readonly intersecting: boolean;
  readonly intruders: () => readonly RoundedBox[];
}

/** Draws faces and edges in one shape's style. */
class Brush {
  readonly sketch: Sketch;
  readonly color: string;
  readonly width: number;
  readonly #fill: FaceStyle;

  constructor(sketch: Sketch, { color, intersecting, intruders }: ShapeStyle) {
    this.sketch = sketch;
    this.color = color;
    this.width = intersecting ? 2.6 : 1.6;
    this.#fill = {
      color,
      layer: "face",
      shaded: true,
      opacity: intersecting ? 0.11 : 0.08,
      ...(intersecting && { intruders }),
    };
  }

  fill(form: FaceForm, matrix: Matrix4, style?: Partial<FaceStyle>): void {
    // A solid is seen through two of its faces, and a sheet through one.
    const sheet = form === "disc" || form === "triangle";
    this.sketch.face(form, matrix, {
      ...this.#fill,
      ...(sheet && { opacity: 1.8 * this.#fill.opacity! }),
      ...style,
    });
    this.sketch.face(form, matrix, { color: this.color, layer: "depth" });
  }

  edge(form: LineForm, matrix: Matrix4, style?: Partial<StrokeStyle>): void {
    const seen: StrokeStyle = { color: this.color, layer: "edge", width: this.width, opacity: 1, ...style };
    this.sketch.stroke(form, matrix, seen);
    this.sketch.stroke(form, matrix, { ...seen, hidden: true, opacity: 0.36 * seen.opacity! });
  }
}

const CONTOUR: Partial<StrokeStyle> = { width: 1, opacity: 0.6 };

export function drawShape(sketch: Sketch, shape: Shape, style: ShapeStyle): void {
  const brush = new Brush(sketch, style);
  const points = verticesOf(shape);
  const radius = radiusOf(shape);
  drawBody(brush, shape);
  // Points, ends and collapsed solids have no face to be seen by.
  const collapsed = points.every((p) => distance(p, points[0]!) === 0);
  if (radius === 0 && (collapsed || points.length === 2)) {
    for (const p of points.slice(0, 2))
      drawDot(sketch, p, style.color, shape.kind === "point" ? 4 + brush.width : 4);
  }
  sketch.landmarks.push(...landmarksOfShape(shape));
  const spot =
    shape.kind === "plane"
      ? { points: [normalFoot(shape, sketch.stage.region)], line: shape.normal }
      : { points, radius };
  sketch.label(style.label, style.color, spot);
}

function drawBody(brush: Brush, shape: Shape): void {
  switch (shape.kind) {
    case "point":
      return;
    case "segment":
      return brush.edge("segment", between(shape.start, shape.end), { width: brush.width + 1 });
    case "ray":
      return drawRay(brush, shape);
    case "plane":
      return drawPlane(brush, shape);
    case "triangle": {
      const { a, b, c } = shape;
      brush.fill("triangle", onCorners(a, b, c));
      for (const side of [between(a, b), between(b, c), between(c, a)]) brush.edge("segment", side);
      return;
    }
    case "sphere": {
      const upright = facing(shape.center, [0, 1, 0], shape.radius);
      brush.fill("ball", upright, { outline: brush.width });
      return brush.edge("ring", upright, CONTOUR);
    }
    case "capsule":
      return drawCapsule(brush, shape);
    case "aabb":
    case "obb": {
      const [x, y, z] = axesOf(shape);
      const [hx, hy, hz] = shape.halfSize;
      const matrix = spanning(shape.center, scale(x, hx), scale(y, hy), scale(z, hz));
      brush.fill("box", matrix);
      return brush.edge("boxEdges", matrix);
    }
  }
}

function drawRay(brush: Brush, ray: Ray): void {
  const { region } = brush.sketch.stage;
  const at = (t: number): Vec3 => along(ray.origin, ray.direction, t);
  brush.edge("segment", between(ray.origin, at(rayLength(ray, region))), {
    width: brush.width + 0.6,
    fadeFrom: 0.6,
  });
  drawArrowhead(brush.sketch, at(0.85 * arrowLength(region)), ray.direction, brush.color);
}

function drawPlane(brush: Brush, plane: Plane): void {
  const { region } = brush.sketch.stage;
  const { center, radius } = discOf(plane, region);
  brush.fill("disc", facing(center, plane.normal, radius), {
    opacity: 0.13,
    fadeFrom: 0.6,
    grid: { cells: 6, opacity: 0.18 },
  });
  // Two of the grid's lines are real ones, so that a plane seen edge-on still shows.
  const u = perpendicular(plane.normal);
  const v = cross(plane.normal, u);
  for (const spoke of [u, v, negate(u), negate(v)]) {
    brush.edge("segment", between(center, along(center, spoke, radius)), {
      width: 1,
      opacity: 0.25,
      fadeFrom: 0.55,
    });
  }
  const foot = normalFoot(plane, region);
  const tip = along(foot, plane.normal, 0.85 * arrowLength(region));
  brush.edge("segment", between(foot, tip));
  drawArrowhead(brush.sketch, tip, plane.normal, brush.color);
}

function drawCapsule(brush: Brush, { start, end, radius }: Capsule): void {
  const round = { outline: brush.width };
  const axis: Vec3 = distance(start, end) > 0 ? sub(end, start) : [0, 1, 0];
  brush.fill("tube", facing(midpoint(start, end), axis, radius, distance(start, end) / 2), round);
  for (const cap of [facing(end, axis, radius), facing(start, negate(axis), radius)]) {
    brush.fill("dome", cap, round);
    brush.edge("ring", cap, CONTOUR);
  }
  brush.edge("segment", between(start, end));
}
