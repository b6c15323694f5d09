import type { Core } from "../core/core.ts";
import { coreInPair } from "../core/coreOf.ts";
import type { ConvexShape, Ray } from "../shapes.ts";
import { sizeOf } from "../tolerance.ts";
import { entryTime, gapToPlane } from "../tree/bounds.ts";
import { along, cross, dot, maxAbs, mean, negate, perpendicular, sub, unit, type Vec3 } from "../vector.ts";
import type { PlacedMesh, Probe } from "./PlacedMesh.ts";

// The gap between two shadows on any axis is at most the signed distance, so even a poorly chosen axis is safe.

/** Bounds the distance along a ray. A triangle is out if, seen along the ray, it lies wholly to one side of it. */
// prettier-ignore
export function rayProbe(placed: PlacedMesh, ray: Ray): Probe {
  const { vertices, indices } = placed.mesh;
  const o = placed.pointIn(ray.origin), d = placed.directionIn(ray.direction);
  const slack = placed.slackWith(maxAbs(ray.origin));
  const u = perpendicular(d), v = cross(d, u);
  const offset = (at: number, axis: Vec3): number =>
    (vertices[at]! - o[0]) * axis[0] + (vertices[at + 1]! - o[1]) * axis[1] + (vertices[at + 2]! - o[2]) * axis[2];
  const isAside = (a: number, b: number, c: number, axis: Vec3): boolean => {
    const p = offset(a, axis), q = offset(b, axis), r = offset(c, axis);
    return p > 0 ? p > slack && q > slack && r > slack : p < -slack && q < -slack && r < -slack;
  };
  return {
    node: entryTime(placed.tree, o, o, d, slack),
    rulesOut(index) {
      const a = 3 * indices[3 * index]!, b = 3 * indices[3 * index + 1]!, c = 3 * indices[3 * index + 2]!;
      return isAside(a, b, c, u) || isAside(a, b, c, v);
    },
  };
}

/** Bounds the signed distance to a ball. A triangle is measured on the axis from the ball to its centre. */
// prettier-ignore
export function ballProbe(placed: PlacedMesh, center: Vec3, radius: number): Probe {
  const { tree: { sides }, mesh: { vertices, indices } } = placed;
  const p = placed.pointIn(center);
  const skin = radius + placed.slackWith(Math.max(maxAbs(center), radius));
  return {
    node(node) {
      let squared = 0;
      for (let i = 0; i < 3; i++) {
        const below = sides[6 * node + i]! - p[i]!, above = p[i]! - sides[6 * node + i + 3]!;
        // x + |x| is twice max(x, 0), without a branch to mispredict.
        const twice = below + Math.abs(below) + (above + Math.abs(above));
        squared += twice * twice;
      }
      return Math.sqrt(squared) / 2 - skin;
    },
    rulesOut(index, limit) {
      const a = 3 * indices[3 * index]!, b = 3 * indices[3 * index + 1]!, c = 3 * indices[3 * index + 2]!;
      const ax = vertices[a]! - p[0], ay = vertices[a + 1]! - p[1], az = vertices[a + 2]! - p[2];
      const bx = vertices[b]! - p[0], by = vertices[b + 1]! - p[1], bz = vertices[b + 2]! - p[2];
      const cx = vertices[c]! - p[0], cy = vertices[c + 1]! - p[1], cz = vertices[c + 2]! - p[2];
      const x = ax + bx + cx, y = ay + by + cy, z = az + bz + cz;
      const least = Math.min(ax * x + ay * y + az * z, bx * x + by * y + bz * z, cx * x + cy * y + cz * z);
      const within = limit + skin;
      return within < 0 || (least > 0 && least * least > within * within * (x * x + y * y + z * z));
    },
  };
}

/** A core's bounds along the mesh's own axes, without its radius. */
function boundsIn({ mesh: { axes, position } }: PlacedMesh, core: Core): { min: Vec3; max: Vec3 } {
  const low = (axis: Vec3): number => -core.reach(...negate(axis)) - dot(axis, position);
  const high = (axis: Vec3): number => core.reach(...axis) - dot(axis, position);
  return {
    min: [low(axes[0]), low(axes[1]), low(axes[2])],
    max: [high(axes[0]), high(axes[1]), high(axes[2])],
  };
}

/** The direction from `p` to a core, and where on that axis the core starts; `null` from inside. */
function wallBefore(core: Core, p: Vec3): { normal: Vec3; at: number } | null {
  const normal = unit(sub(core.closest(p), p));
  return normal && { normal, at: -core.reach(-normal[0], -normal[1], -normal[2]) };
}

/** Bounds the signed distance to any core: first by its own box, then on the axis that points at it. */
function coreProbe(placed: PlacedMesh, core: Core, slack: number): Probe {
  const { tree } = placed;
  const { min, max } = boundsIn(placed, core);
  const skin = core.radius + slack;
  const ownSize = dot(sub(max, min), [1, 1, 1]);
  return {
    node(node, limit) {
      let [widest, squared] = [-Infinity, 0];
      for (let i = 0; i < 3; i++) {
        const gap = Math.max(tree.sides[6 * node + i]! - max[i]!, min[i]! - tree.sides[6 * node + i + 3]!);
        widest = Math.max(widest, gap);
        if (gap > 0) squared += gap * gap;
      }
      const bound = (widest > 0 ? Math.sqrt(squared) : widest) - skin;
      // Beside a larger node, the core's box is close enough to the core.
      const wall = bound <= limit && tree.size(node) < ownSize && wallBefore(core, placed.center(node));
      return wall ? Math.max(bound, wall.at - placed.reach(node, wall.normal) - skin) : bound;
    },
    rulesOut(index, limit) {
      const { a, b, c } = placed.triangle(index);
      const wall = wallBefore(core, mean([a, b, c]));
      if (!wall) return false;
      return wall.at - Math.max(dot(a, wall.normal), dot(b, wall.normal), dot(c, wall.normal)) - skin > limit;
    },
  };
}

/** Bounds the signed distance to any shape but a mesh. */
export function distanceProbe(placed: PlacedMesh, shape: ConvexShape): Probe {
  if (shape.kind === "point") return ballProbe(placed, shape.position, 0);
  if (shape.kind === "sphere") return ballProbe(placed, shape.center, shape.radius);
  const size = sizeOf(shape);
  const slack = placed.slackWith(size);
  // No coordinate of a triangle in the world is above three times the mesh's size.
  if (shape.kind !== "plane")
    return coreProbe(placed, coreInPair(shape, Math.max(size, 3 * placed.size)), slack);
  const distance = shape.distance - dot(shape.normal, placed.mesh.position);
  return { node: gapToPlane(placed.tree, placed.directionIn(shape.normal), distance, slack) };
}

/** Bounds the time of a sweep: the core's box must enter the node's, and the core then cross the gap that is left. */
export function sweepProbe(placed: PlacedMesh, core: Core, move: Vec3): Probe {
  const { min, max } = boundsIn(placed, core);
  const skin = core.radius + placed.slackWith(Math.max(core.size, maxAbs(move)));
  const enter = entryTime(placed.tree, min, max, placed.directionIn(move), skin);
  const across = (time: number, center: Vec3, reach: (normal: Vec3) => number): number => {
    const wall = wallBefore(core, along(center, move, -time));
    if (!wall) return time;
    const gap = wall.at - reach(wall.normal) - skin;
    const speed = -dot(wall.normal, move);
    return gap <= speed * time ? time : speed > 0 ? gap / speed : Infinity;
  };
  return {
    node(node, limit) {
      const time = enter(node, limit);
      return time > limit ? time : across(time, placed.center(node), (normal) => placed.reach(node, normal));
    },
    rulesOut(index, limit) {
      const { a, b, c } = placed.triangle(index);
      const center = mean([a, b, c]);
      // Whatever is out of reach at the limit, and getting nearer, was out of reach before.
      const wall = wallBefore(core, along(center, move, -limit));
      if (!wall) return false;
      const gap = wall.at - Math.max(dot(a, wall.normal), dot(b, wall.normal), dot(c, wall.normal)) - skin;
      return gap > Math.max(0, -dot(wall.normal, move) * limit);
    },
  };
}
