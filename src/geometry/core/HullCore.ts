import { Difference } from "../gjk/Difference.ts";
import { gjk } from "../gjk/gjk.ts";
import { witness } from "../gjk/simplex.ts";
import type { Hull } from "../shapes.ts";
import type { Edge } from "../triangle.ts";
import { add, dot, maxAbs, sub, unit, type Vec3 } from "../vector.ts";
import { topAmong, type Core, type Direction, type Face } from "./core.ts";
import { SimplexCore } from "./SimplexCore.ts";

/** A hull. Its corners stay in its own frame: a direction is turned into that, and one corner turned back. */
export class HullCore implements Core {
  declare readonly hull: Hull;

  constructor(hull: Hull) {
    this.hull = hull;
  }

  get radius(): number {
    return 0;
  }

  get small(): boolean {
    return false;
  }

  get size(): number {
    return Math.max(maxAbs(this.hull.position), this.hull.surface.size);
  }

  vertices(): Vec3[] {
    return this.hull.surface.corners.map((corner) => this.place(corner));
  }

  edges(): Edge[] {
    const corners = this.vertices();
    return this.hull.surface.edges.map((ends) => [corners[ends[0]]!, corners[ends[1]]!]);
  }

  faces(): Face[] {
    const corners = this.vertices();
    return this.hull.surface.faces.map(({ normal, loop }) => ({
      normal: this.turn(normal),
      corners: loop.map((corner) => corners[corner]!),
    }));
  }

  directions(): Direction[] {
    return this.edges().map((edge) => unit(sub(edge[1], edge[0])));
  }

  normals(): Vec3[] {
    return this.hull.surface.faces.map(({ normal }) => this.turn(normal));
  }

  support(direction: Vec3): Vec3 {
    return this.place(this.furthestCorner(direction[0], direction[1], direction[2]));
  }

  top(direction: Vec3, depth: number): Vec3[] {
    const { axes, surface } = this.hull;
    const turned: Vec3 = [dot(axes[0], direction), dot(axes[1], direction), dot(axes[2], direction)];
    return topAmong(surface.corners, turned, depth).map((corner) => this.place(corner));
  }

  reach(x: number, y: number, z: number): number {
    const p = this.place(this.furthestCorner(x, y, z));
    return p[0] * x + p[1] * y + p[2] * z;
  }

  closest(p: Vec3): Vec3 {
    const { nearest, search } = gjk(
      new Difference(this, new SimplexCore(0, p), Math.max(this.size, maxAbs(p))),
    );
    return search ? witness(nearest, "onA") : p;
  }

  ball(): { center: Vec3; radius: number } {
    return { center: this.place(this.hull.surface.center), radius: this.hull.surface.radius };
  }

  // prettier-ignore
  private furthestCorner(x: number, y: number, z: number): Vec3 {
    const { axes, surface: { corners } } = this.hull, u = axes[0], v = axes[1], w = axes[2];
    const du = u[0] * x + u[1] * y + u[2] * z, dv = v[0] * x + v[1] * y + v[2] * z, dw = w[0] * x + w[1] * y + w[2] * z;
    let best = 0, most = -Infinity;
    for (let i = 0; i < corners.length; i++) {
      const corner = corners[i]!, height = corner[0] * du + corner[1] * dv + corner[2] * dw;
      if (height > most) { most = height; best = i; }
    }
    return corners[best]!;
  }

  // prettier-ignore
  private turn(p: Vec3): Vec3 {
    const { axes } = this.hull, u = axes[0], v = axes[1], w = axes[2], x = p[0], y = p[1], z = p[2];
    return [u[0] * x + v[0] * y + w[0] * z, u[1] * x + v[1] * y + w[1] * z, u[2] * x + v[2] * y + w[2] * z];
  }

  private place(p: Vec3): Vec3 {
    return add(this.turn(p), this.hull.position);
  }
}
