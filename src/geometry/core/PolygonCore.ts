import type { Hull } from "../shapes.ts";
import { closestOnTriangle, fanOf, type Edge } from "../triangle.ts";
import { add, distance, dot, greatest, maxAbs, sub, unit, type Vec3 } from "../vector.ts";
import { topAmong, type Core, type Direction, type Face } from "./core.ts";

/** A hull made by `polygon`. It is not turned, and has so few corners that it is asked as a triangle is. */
export class PolygonCore implements Core {
  readonly radius = 0;
  readonly small = true;
  readonly size: number;
  readonly #hull: Hull;
  readonly #corners: Vec3[];

  constructor(hull: Hull) {
    this.size = Math.max(maxAbs(hull.position), hull.surface.size);
    this.#hull = hull;
    this.#corners = hull.surface.corners.map((corner) => add(corner, hull.position));
  }

  vertices(): Vec3[] {
    return this.#corners;
  }

  edges(): Edge[] {
    return this.#hull.surface.edges.map(([from, to]) => [this.#corners[from]!, this.#corners[to]!]);
  }

  faces(): Face[] {
    return this.#hull.surface.faces.map(({ normal, loop }) => ({
      normal,
      corners: loop.map((corner) => this.#corners[corner]!),
    }));
  }

  directions(): Direction[] {
    return this.edges().map(([from, to]) => unit(sub(to, from)));
  }

  normals(): Vec3[] {
    return this.#hull.surface.faces.map(({ normal }) => normal);
  }

  support(direction: Vec3): Vec3 {
    return greatest(this.#corners, (corner) => dot(corner, direction));
  }

  top(direction: Vec3, depth: number): Vec3[] {
    return topAmong(this.#corners, direction, depth);
  }

  reach(x: number, y: number, z: number): number {
    return dot(this.support([x, y, z]), [x, y, z]);
  }

  closest(p: Vec3): Vec3 {
    const nearest = fanOf(this.#corners).map((triangle) => closestOnTriangle(triangle, p));
    return greatest(nearest, (q) => -distance(p, q));
  }

  ball(): { center: Vec3; radius: number } {
    const { position, surface } = this.#hull;
    return { center: add(surface.center, position), radius: surface.radius };
  }
}
