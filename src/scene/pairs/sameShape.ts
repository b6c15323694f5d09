import type { Shape } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";

const same = (u: Vec3, v: Vec3): boolean => u[0] === v[0] && u[1] === v[1] && u[2] === v[2];

/** Whether two shapes have the same kind and fields. */
export function sameShape(s: Shape, t: Shape): boolean {
  switch (s.kind) {
    case "point":
      return t.kind === s.kind && same(s.position, t.position);
    case "segment":
      return t.kind === s.kind && same(s.start, t.start) && same(s.end, t.end);
    case "ray":
      return t.kind === s.kind && same(s.origin, t.origin) && same(s.direction, t.direction);
    case "plane":
      return t.kind === s.kind && same(s.normal, t.normal) && s.distance === t.distance;
    case "triangle":
      return t.kind === s.kind && same(s.a, t.a) && same(s.b, t.b) && same(s.c, t.c);
    case "sphere":
      return t.kind === s.kind && same(s.center, t.center) && s.radius === t.radius;
    case "capsule":
      return t.kind === s.kind && same(s.start, t.start) && same(s.end, t.end) && s.radius === t.radius;
    case "aabb":
      return t.kind === s.kind && same(s.center, t.center) && same(s.halfSize, t.halfSize);
    case "obb":
      return (
        t.kind === s.kind &&
        same(s.center, t.center) &&
        same(s.halfSize, t.halfSize) &&
        s.quaternion.every((part, i) => part === t.quaternion[i])
      );
  }
}
