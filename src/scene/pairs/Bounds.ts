import type { Plane, Ray, Shape } from "../../geometry/shapes.ts";
import { reach, type Vec3 } from "../../geometry/vector.ts";

export type Unbounded = Plane | Ray;
export type Bounded = Exclude<Shape, Unbounded>;

export const isUnbounded = (shape: Shape): shape is Unbounded =>
  shape.kind === "plane" || shape.kind === "ray";

/**
 * No gap above 1e-9 of the largest coordinate intersects. Bounds grow by twice that share of their
 * own coordinates, so shapes that touch within tolerance always reach the exact test.
 */
const MARGIN = 2e-9;

const { abs, max, min } = Math;

/** A world-aligned box that is updated in place, since thousands change in every frame. */
export class Bounds {
  minX = Infinity;
  minY = Infinity;
  minZ = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;
  maxZ = -Infinity;

  /** The sum of the sides: unlike volume, it stays meaningful for a row or a flat layer. */
  get size(): number {
    return this.maxX - this.minX + (this.maxY - this.minY) + (this.maxZ - this.minZ);
  }

  /** Twice the centre's coordinate, which is enough to put boxes in order. */
  position(axis: number): number {
    return axis === 0 ? this.minX + this.maxX : axis === 1 ? this.minY + this.maxY : this.minZ + this.maxZ;
  }

  encloseBoth(a: Bounds, b: Bounds): void {
    this.minX = min(a.minX, b.minX);
    this.minY = min(a.minY, b.minY);
    this.minZ = min(a.minZ, b.minZ);
    this.maxX = max(a.maxX, b.maxX);
    this.maxY = max(a.maxY, b.maxY);
    this.maxZ = max(a.maxZ, b.maxZ);
  }

  enclose(shape: Bounded): void {
    switch (shape.kind) {
      case "point":
        return this.#around(shape.position, 0, 0, 0);
      case "sphere":
        return this.#around(shape.center, shape.radius, shape.radius, shape.radius);
      case "aabb":
        return this.#around(shape.center, shape.halfSize[0], shape.halfSize[1], shape.halfSize[2]);
      case "obb": {
        const { axes, halfSize } = shape;
        const half = (i: 0 | 1 | 2): number =>
          abs(axes[0][i]) * halfSize[0] + abs(axes[1][i]) * halfSize[1] + abs(axes[2][i]) * halfSize[2];
        return this.#around(shape.center, half(0), half(1), half(2));
      }
      case "segment":
        return this.#over(shape.start, shape.end, shape.end, 0);
      case "capsule":
        return this.#over(shape.start, shape.end, shape.end, shape.radius);
      case "triangle":
        return this.#over(shape.a, shape.b, shape.c, 0);
    }
  }

  overlaps(other: Bounds): boolean {
    return (
      this.minX <= other.maxX &&
      other.minX <= this.maxX &&
      this.minY <= other.maxY &&
      other.minY <= this.maxY &&
      this.minZ <= other.maxZ &&
      other.minZ <= this.maxZ
    );
  }

  mayMeet(shape: Unbounded): boolean {
    return shape.kind === "plane" ? this.#mayMeetPlane(shape) : this.#mayMeetRay(shape);
  }

  /** The plane's distance must lie in the box's shadow on the normal. */
  #mayMeetPlane({ normal, distance }: Plane): boolean {
    const [x0, x1] = [normal[0] * this.minX, normal[0] * this.maxX];
    const [y0, y1] = [normal[1] * this.minY, normal[1] * this.maxY];
    const [z0, z1] = [normal[2] * this.minZ, normal[2] * this.maxZ];
    const margin = MARGIN * abs(distance);
    return (
      min(x0, x1) + min(y0, y1) + min(z0, z1) <= distance + margin &&
      max(x0, x1) + max(y0, y1) + max(z0, z1) >= distance - margin
    );
  }

  /** The ray must be inside all three slabs at once. */
  #mayMeetRay({ origin, direction }: Ray): boolean {
    const margin = MARGIN * reach(origin);
    let enter = 0;
    let leave = Infinity;
    const clip = (i: 0 | 1 | 2, low: number, high: number): boolean => {
      const toLow = low - margin - origin[i];
      const toHigh = high + margin - origin[i];
      if (direction[i] === 0) return toLow <= 0 && toHigh >= 0;
      enter = max(enter, min(toLow / direction[i], toHigh / direction[i]));
      leave = min(leave, max(toLow / direction[i], toHigh / direction[i]));
      return enter <= leave;
    };
    return clip(0, this.minX, this.maxX) && clip(1, this.minY, this.maxY) && clip(2, this.minZ, this.maxZ);
  }

  #around(center: Vec3, x: number, y: number, z: number): void {
    const margin = MARGIN * max(reach(center), x, y, z);
    this.minX = center[0] - x - margin;
    this.minY = center[1] - y - margin;
    this.minZ = center[2] - z - margin;
    this.maxX = center[0] + x + margin;
    this.maxY = center[1] + y + margin;
    this.maxZ = center[2] + z + margin;
  }

  #over(a: Vec3, b: Vec3, c: Vec3, radius: number): void {
    const skin = radius + MARGIN * max(reach(a), reach(b), reach(c), radius);
    this.minX = min(a[0], b[0], c[0]) - skin;
    this.minY = min(a[1], b[1], c[1]) - skin;
    this.minZ = min(a[2], b[2], c[2]) - skin;
    this.maxX = max(a[0], b[0], c[0]) + skin;
    this.maxY = max(a[1], b[1], c[1]) + skin;
    this.maxZ = max(a[2], b[2], c[2]) + skin;
  }
}
