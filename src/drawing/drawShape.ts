import { axesOf, type Box } from "../geometry/box.ts";
import type { Capsule, Kind, Plane, Ray, Shape, ShapeOf } from "../geometry/shapes.ts";
import {
  along,
  cross,
  distance,
  midpoint,
  negate,
  perpendicular,
  scale,
  sub,
  unit,
  type Vec3,
} from "../geometry/vector.ts";
import type { Brush } from "./Brush.ts";
import { drawHull } from "./drawHull.ts";
import { drawArrowhead, drawDot } from "./drawMark.ts";
import { drawSkin } from "./drawSkin.ts";
import { arrowLength, ballOf, discOf, normalFoot, rayLength } from "./extent.ts";
import { BOX, BOX_OUTLINE, DISC, SEGMENT, TRIANGLE } from "./forms.ts";
import { outlineOf } from "./outline.ts";
import { between, facing, level, onCorners, spanning } from "./placements.ts";

const dot = ({ painter, color }: Brush, at: Vec3, pixels = 4): void => drawDot(painter, at, color, pixels);

function drawRay(brush: Brush, ray: Ray): void {
  const { region } = brush.painter;
  const at = (t: number): Vec3 => along(ray.origin, ray.direction, t);
  brush.edge(SEGMENT, between(ray.origin, at(rayLength(ray, region))), {
    width: brush.width + 0.6,
    fadeFrom: 0.6,
  });
  drawArrowhead(brush.painter, at(0.85 * arrowLength(region)), ray.direction, brush.color);
  dot(brush, ray.origin);
}

function drawPlane(brush: Brush, plane: Plane): void {
  const { region } = brush.painter;
  const { center, radius } = discOf(plane, region);
  const { flat } = brush.painter;
  // In a flat figure a plane is a line.
  const way = flat && unit(cross(plane.normal, flat));
  if (way) {
    for (const side of [2, -2])
      brush.edge(SEGMENT, between(center, along(center, way, side * radius)), { fadeFrom: 0.7 });
  }
  brush.sheet(DISC, facing(center, plane.normal, radius), {
    opacity: 0.13,
    fadeFrom: 0.6,
    grid: { cells: 6, opacity: 0.18 },
  });
  // Two of the grid's lines are real ones, so that a plane seen edge-on still shows.
  const u = perpendicular(plane.normal);
  const v = cross(plane.normal, u);
  for (const spoke of [u, v, negate(u), negate(v)]) {
    brush.edge(SEGMENT, between(center, along(center, spoke, radius)), {
      width: 1,
      opacity: 0.25,
      fadeFrom: 0.55,
    });
  }
  const foot = normalFoot(plane, region, flat);
  const tip = along(foot, plane.normal, 0.85 * arrowLength(region));
  brush.edge(SEGMENT, between(foot, tip));
  drawArrowhead(brush.painter, tip, plane.normal, brush.color);
}

function drawCapsule(brush: Brush, { start, end, radius }: Capsule): void {
  const axis: Vec3 = distance(start, end) > 0 ? sub(end, start) : [0, 1, 0];
  brush.round("capsule", facing(midpoint(start, end), axis, radius, distance(start, end) / 2));
  for (const at of [start, end]) brush.contour(facing(at, axis, radius));
  if (!brush.plain || radius === 0) brush.edge(SEGMENT, between(start, end));
  if (radius === 0) for (const at of [start, end]) dot(brush, at);
}

function drawBox(brush: Brush, box: Box): void {
  const [x, y, z] = axesOf(box);
  const [hx, hy, hz] = box.halfSize;
  const placement = spanning(box.center, scale(x, hx), scale(y, hy), scale(z, hz));
  brush.solid(BOX, placement);
  if (!brush.plain || hx * hy * hz === 0) brush.edge(BOX_OUTLINE, placement);
}

const DRAWINGS: { readonly [K in Kind]: (brush: Brush, shape: ShapeOf<K>) => void } = {
  point: (brush, { position }) => dot(brush, position, 4 + brush.width),
  segment(brush, { start, end }) {
    brush.edge(SEGMENT, between(start, end), { width: brush.width + 1 });
    for (const at of [start, end]) dot(brush, at);
  },
  ray: drawRay,
  plane: drawPlane,
  triangle(brush, { a, b, c }) {
    brush.sheet(TRIANGLE, onCorners(a, b, c));
    for (const side of [between(a, b), between(b, c), between(c, a)]) brush.edge(SEGMENT, side);
  },
  sphere(brush, { center, radius }) {
    const placement = level(center, radius);
    brush.round("ball", placement);
    brush.contour(placement);
  },
  capsule: drawCapsule,
  aabb: drawBox,
  obb: drawBox,
  hull: drawHull,
  triangleMesh: drawSkin,
};

export function drawShape(brush: Brush, shape: Shape, label: string | undefined, labelColor: string): void {
  (DRAWINGS[shape.kind] as (brush: Brush, shape: Shape) => void)(brush, shape);
  if (shape.kind === "plane") {
    const foot = normalFoot(shape, brush.painter.region, brush.painter.flat);
    return brush.painter.label(label, labelColor, { points: [foot], line: shape.normal });
  }
  if (label) brush.painter.label(label, labelColor, outlineOf(shape));
  // A collapsed shape has no face to be seen by.
  const ball = ballOf(shape);
  if (ball?.radius === 0) dot(brush, ball.center);
}
