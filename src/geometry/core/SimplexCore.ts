import { closestOnSegment } from "../lines.ts";
import { closestOnTriangle, edgesOf, windingNormal, type Edge } from "../triangle.ts";
import { distance, dot, maxAbs, midpoint, negate, sub, unit, type Vec3 } from "../vector.ts";
import { topAmong, type Core, type Direction, type Face } from "./core.ts";

/** A point `a`, a segment from `a` to `b`, or a triangle `a`, `b`, `c`. */
export class SimplexCore implements Core {
  // Declared only: a field that starts out `undefined` makes each of these short-lived objects dearer.
  declare readonly radius: number;
  declare readonly a: Vec3;
  declare readonly b: Vec3 | undefined;
  declare readonly c: Vec3 | undefined;

  constructor(radius: number, a: Vec3, b?: Vec3, c?: Vec3) {
    this.radius = radius;
    this.a = a;
    this.b = b;
    this.c = c;
  }

  get small(): boolean {
    return true;
  }

  get size(): number {
    const { a, b, c } = this;
    return Math.max(this.radius, maxAbs(a), b ? maxAbs(b) : 0, c ? maxAbs(c) : 0);
  }

  vertices(): Vec3[] {
    const { a, b, c } = this;
    return b ? (c ? [a, b, c] : [a, b]) : [a];
  }

  edges(): readonly Edge[] {
    const { a, b, c } = this;
    return b ? (c ? edgesOf({ a, b, c }) : [[a, b]]) : [];
  }

  faces(): Face[] {
    const [normal] = this.normals();
    if (!normal) return [];
    return [
      { normal, corners: this.vertices() },
      { normal: negate(normal), corners: this.vertices().reverse() },
    ];
  }

  directions(): Direction[] {
    return this.edges().map((edge) => unit(sub(edge[1], edge[0])));
  }

  normals(): Direction[] {
    const { a, b, c } = this;
    return b && c ? [windingNormal({ a, b, c })] : [];
  }

  support(direction: Vec3): Vec3 {
    const { a, b, c } = this;
    const best = b && dot(b, direction) > dot(a, direction) ? b : a;
    return c && dot(c, direction) > dot(best, direction) ? c : best;
  }

  top(direction: Vec3, depth: number): Vec3[] {
    return topAmong(this.vertices(), direction, depth);
  }

  reach(x: number, y: number, z: number): number {
    const { a, b, c } = this;
    let most = a[0] * x + a[1] * y + a[2] * z;
    if (b) most = Math.max(most, b[0] * x + b[1] * y + b[2] * z);
    return c ? Math.max(most, c[0] * x + c[1] * y + c[2] * z) : most;
  }

  closest(p: Vec3): Vec3 {
    const { a, b, c } = this;
    return b ? (c ? closestOnTriangle({ a, b, c }, p) : closestOnSegment(a, b, p)) : a;
  }

  ball(): { center: Vec3; radius: number } {
    const { a, b = a, c } = this;
    if (c) return { center: a, radius: Math.max(distance(a, b), distance(a, c)) };
    return { center: midpoint(a, b), radius: distance(a, b) / 2 };
  }
}
