import { Difference, ORIGIN } from "../gjk/Difference.ts";
import { gjk } from "../gjk/gjk.ts";
import { blend } from "../gjk/simplex.ts";
import type { Hull } from "../shapes.ts";
import type { Edge } from "../triangle.ts";
import { dot, maxAbs, sub, unit, type Vec3 } from "../vector.ts";
import type { Core, Direction, Face } from "./core.ts";
import { rootOf, shortlist, SPARE, type Cell } from "./shortlist.ts";
import { SimplexCore } from "./SimplexCore.ts";

/** A hull. Its corners stay in its own frame: a direction is turned into that, and one corner turned back. */
export class HullCore implements Core {
  declare readonly hull: Hull;
  declare private cells: Cell | undefined;

  constructor(hull: Hull) {
    this.hull = hull;
    this.cells = undefined;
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

  // prettier-ignore
  support(direction: Vec3): Vec3 {
    const { axes, surface } = this.hull;
    const x = dot(axes[0], direction), y = dot(axes[1], direction), z = dot(axes[2], direction);
    const { numbers } = shortlist(surface, (this.cells ??= rootOf(surface)), x, y, z);
    let best = 0, most = -Infinity;
    for (let i = 0; i < numbers.length; i += 3) {
      const height = numbers[i]! * x + numbers[i + 1]! * y + numbers[i + 2]! * z;
      if (height > most) { most = height; best = i; }
    }
    return this.placeAt(numbers[best]!, numbers[best + 1]!, numbers[best + 2]!, this.hull.position);
  }

  // prettier-ignore
  top(direction: Vec3, depth: number): Vec3[] {
    const { axes, surface, position } = this.hull;
    const x = dot(axes[0], direction), y = dot(axes[1], direction), z = dot(axes[2], direction);
    const root = (this.cells ??= rootOf(surface));
    const { numbers } = depth > SPARE * surface.size ? root : shortlist(surface, root, x, y, z);
    let most = -Infinity;
    for (let i = 0; i < numbers.length; i += 3) {
      const height = numbers[i]! * x + numbers[i + 1]! * y + numbers[i + 2]! * z;
      if (height > most) most = height;
    }
    const top: Vec3[] = [];
    for (let i = 0; i < numbers.length; i += 3)
      if (numbers[i]! * x + numbers[i + 1]! * y + numbers[i + 2]! * z >= most - depth)
        top.push(this.placeAt(numbers[i]!, numbers[i + 1]!, numbers[i + 2]!, position));
    return top;
  }

  reach(x: number, y: number, z: number): number {
    const p = this.support([x, y, z]);
    return p[0] * x + p[1] * y + p[2] * z;
  }

  closest(p: Vec3): Vec3 {
    const { nearest, search } = gjk(
      new Difference(this, new SimplexCore(0, p), Math.max(this.size, maxAbs(p))),
    );
    return search ? blend(nearest, "onA") : p;
  }

  ball(): { center: Vec3; radius: number } {
    return { center: this.place(this.hull.surface.center), radius: this.hull.surface.radius };
  }

  private turn(p: Vec3): Vec3 {
    return this.placeAt(p[0], p[1], p[2], ORIGIN);
  }

  private place(p: Vec3): Vec3 {
    return this.placeAt(p[0], p[1], p[2], this.hull.position);
  }

  // prettier-ignore
  private placeAt(x: number, y: number, z: number, at: Vec3): Vec3 {
    const { axes } = this.hull, u = axes[0], v = axes[1], w = axes[2];
    return [u[0] * x + v[0] * y + w[0] * z + at[0], u[1] * x + v[1] * y + w[1] * z + at[1], u[2] * x + v[2] * y + w[2] * z + at[2]];
  }
}
