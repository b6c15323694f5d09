import { axesOf, BOX_EDGES, cornersOf } from "../box.ts";
import type { Plane, Shape } from "../shapes.ts";
import { edgesOf, windingNormal, type Edge } from "../triangle.ts";
import { along, sub, unit, type Vec3 } from "../vector.ts";

/**
 * A shape without its radius: a point, a segment, a triangle or a box. All four are convex with flat
 * sides, so the same two routines, `bestAxis` and `closestPair`, serve every pair of them.
 */
export interface Core {
  readonly shape: Shape;
  readonly vertices: readonly Vec3[];
  readonly edges: readonly Edge[];
  /** The unit directions of the edges. */
  readonly directions: readonly Vec3[];
  /** The unit normals of the faces. */
  readonly normals: readonly Vec3[];
}

/**
 * No point of a bounded shape is more than 3√3 sizes from a ray's origin, and no overlap is deeper than
 * √3 sizes, so what a ray does beyond eight sizes changes no answer.
 */
const RAY_REACH = 8;

function flatCore(
  shape: Shape,
  vertices: readonly Vec3[],
  edges: readonly Edge[],
  normal?: Vec3 | null,
): Core {
  const directions = edges
    .map((edge) => unit(sub(edge[1], edge[0])))
    .filter((direction) => direction !== null);
  return { shape, vertices, edges, directions, normals: normal ? [normal] : [] };
}

const segmentCore = (shape: Shape, ends: Edge): Core => flatCore(shape, ends, [ends]);

/** `size` is that of the pair under test: a ray becomes a segment that is long enough for it. */
export function coreOf(shape: Exclude<Shape, Plane>, size: number): Core {
  switch (shape.kind) {
    case "point":
      return flatCore(shape, [shape.position], []);
    case "sphere":
      return flatCore(shape, [shape.center], []);
    case "segment":
    case "capsule":
      return segmentCore(shape, [shape.start, shape.end]);
    case "ray":
      return segmentCore(shape, [shape.origin, along(shape.origin, shape.direction, RAY_REACH * size || 1)]);
    case "triangle":
      return flatCore(shape, [shape.a, shape.b, shape.c], edgesOf(shape), windingNormal(shape));
    case "aabb":
    case "obb": {
      const vertices = cornersOf(shape);
      const edges = BOX_EDGES.map((ends): Edge => [vertices[ends[0]]!, vertices[ends[1]]!]);
      return { shape, vertices, edges, directions: axesOf(shape), normals: axesOf(shape) };
    }
  }
}
