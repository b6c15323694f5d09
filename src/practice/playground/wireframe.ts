import { discOf, rayLength } from "../../drawing/extent.ts";
import type { Region } from "../../drawing/Stage.ts";
import { BOX_EDGES, cornersOf } from "../../geometry/box.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { Shape } from "../../geometry/shapes.ts";
import { edgesOf, type Edge } from "../../geometry/triangle.ts";
import { along, cross, negate, perpendicular, sub, unit, type Vec3 } from "../../geometry/vector.ts";

const SIDES = 12;

function ring(center: Vec3, normal: Vec3, radius: number): Edge[] {
  const u = perpendicular(normal);
  const v = cross(normal, u);
  const corners = Array.from({ length: SIDES }, (_, i) => {
    const angle = (2 * Math.PI * i) / SIDES;
    return along(along(center, u, radius * Math.cos(angle)), v, radius * Math.sin(angle));
  });
  return corners.map((corner, i) => [corner, corners[(i + 1) % SIDES]!]);
}

const ball = (center: Vec3, radius: number): Edge[] =>
  WORLD_AXES.flatMap((axis) => ring(center, axis, radius));

/** A few straight lines that stand for a shape. */
export function wireframeOf(shape: Shape, region: Region): readonly Edge[] {
  switch (shape.kind) {
    case "point": {
      const arm = region.radius / 100;
      return WORLD_AXES.map((axis) => [along(shape.position, axis, -arm), along(shape.position, axis, arm)]);
    }
    case "segment":
      return [[shape.start, shape.end]];
    case "ray":
      return [[shape.origin, along(shape.origin, shape.direction, rayLength(shape, region))]];
    case "plane": {
      const { center, radius } = discOf(shape, region);
      return ring(center, shape.normal, radius);
    }
    case "triangle":
      return edgesOf(shape);
    case "sphere":
      return ball(shape.center, shape.radius);
    case "capsule": {
      const { start, end, radius } = shape;
      const axis = unit(sub(end, start)) ?? WORLD_AXES[1];
      const u = perpendicular(axis);
      const sides = [u, cross(axis, u)].flatMap((side) => [side, negate(side)]);
      const walls = sides.map((side): Edge => [along(start, side, radius), along(end, side, radius)]);
      return [...ball(start, radius), ...ball(end, radius), ...walls];
    }
    case "aabb":
    case "obb": {
      const corners = cornersOf(shape);
      return BOX_EDGES.map(([from, to]) => [corners[from]!, corners[to]!]);
    }
  }
}
