import type { Plane, Ray, Shape } from "../../geometry/shapes.ts";
import { maxAbs, type Vec3 } from "../../geometry/vector.ts";

export type Unbounded = Plane | Ray;
export type Bounded = Exclude<Shape, Unbounded>;

export const isUnbounded = (shape: Shape): shape is Unbounded =>
  shape.kind === "plane" || shape.kind === "ray";

/**
 * No gap above 1e-9 of the largest coordinate intersects. A box grows by twice that share of its
 * own coordinates, so shapes that touch within tolerance always reach the exact test.
 */
const MARGIN = 2e-9;

const { abs, max, min } = Math;

/** Numbered world-aligned boxes in one array, so that a large scene still fits the processor's cache. */
export class Boxes {
  /** Six numbers a box: the low x, y and z, then the high ones. */
  readonly #sides: Float64Array;

  constructor(count: number) {
    this.#sides = new Float64Array(6 * count);
  }

  low(box: number, axis: number): number {
    return this.#sides[6 * box + axis]!;
  }

  high(box: number, axis: number): number {
    return this.#sides[6 * box + axis + 3]!;
  }

  /** The sum of the sides: unlike volume, it stays meaningful for a row or a flat layer. */
  size(box: number): number {
    let sum = 0;
    for (let axis = 0; axis < 3; axis++) sum += this.high(box, axis) - this.low(box, axis);
    return sum;
  }

  copy(box: number, from: Boxes, original: number): void {
    for (let axis = 0; axis < 3; axis++)
      this.#set(box, axis, from.low(original, axis), from.high(original, axis));
  }

  encloseBoth(box: number, a: number, b: number): void {
    for (let axis = 0; axis < 3; axis++) {
      this.#set(
        box,
        axis,
        min(this.low(a, axis), this.low(b, axis)),
        max(this.high(a, axis), this.high(b, axis)),
      );
    }
  }

  enclose(box: number, shape: Bounded): void {
    switch (shape.kind) {
      case "point":
        return this.#around(box, shape.position, 0, 0, 0);
      case "sphere":
        return this.#around(box, shape.center, shape.radius, shape.radius, shape.radius);
      case "aabb":
        return this.#around(box, shape.center, shape.halfSize[0], shape.halfSize[1], shape.halfSize[2]);
      case "obb": {
        const { axes, halfSize } = shape;
        const half = (i: 0 | 1 | 2): number =>
          abs(axes[0][i]) * halfSize[0] + abs(axes[1][i]) * halfSize[1] + abs(axes[2][i]) * halfSize[2];
        return this.#around(box, shape.center, half(0), half(1), half(2));
      }
      case "segment":
        return this.#over(box, shape.start, shape.end, shape.end, 0);
      case "capsule":
        return this.#over(box, shape.start, shape.end, shape.end, shape.radius);
      case "triangle":
        return this.#over(box, shape.a, shape.b, shape.c, 0);
    }
  }

  overlap(a: number, b: number): boolean {
    for (let axis = 0; axis < 3; axis++) {
      if (this.low(a, axis) > this.high(b, axis) || this.low(b, axis) > this.high(a, axis)) return false;
    }
    return true;
  }

  mayMeet(box: number, shape: Unbounded): boolean {
    return shape.kind === "plane" ? this.#mayMeetPlane(box, shape) : this.#mayMeetRay(box, shape);
  }

  /** The plane's distance must lie in the box's shadow on the normal. */
  #mayMeetPlane(box: number, { normal, distance }: Plane): boolean {
    let from = -MARGIN * abs(distance);
    let to = MARGIN * abs(distance);
    for (let axis = 0; axis < 3; axis++) {
      const atLow = normal[axis]! * this.low(box, axis);
      const atHigh = normal[axis]! * this.high(box, axis);
      from += min(atLow, atHigh);
      to += max(atLow, atHigh);
    }
    return from <= distance && distance <= to;
  }

  /** The ray must be inside all three slabs at once. */
  #mayMeetRay(box: number, { origin, direction }: Ray): boolean {
    const margin = MARGIN * maxAbs(origin);
    let enter = 0;
    let leave = Infinity;
    for (let axis = 0; axis < 3; axis++) {
      const toLow = this.low(box, axis) - margin - origin[axis]!;
      const toHigh = this.high(box, axis) + margin - origin[axis]!;
      const rate = direction[axis]!;
      if (rate !== 0) {
        enter = max(enter, min(toLow / rate, toHigh / rate));
        leave = min(leave, max(toLow / rate, toHigh / rate));
      } else if (toLow > 0 || toHigh < 0) return false;
    }
    return enter <= leave;
  }

  #set(box: number, axis: number, low: number, high: number): void {
    this.#sides[6 * box + axis] = low;
    this.#sides[6 * box + axis + 3] = high;
  }

  #around(box: number, center: Vec3, x: number, y: number, z: number): void {
    const margin = MARGIN * max(maxAbs(center), x, y, z);
    this.#set(box, 0, center[0] - x - margin, center[0] + x + margin);
    this.#set(box, 1, center[1] - y - margin, center[1] + y + margin);
    this.#set(box, 2, center[2] - z - margin, center[2] + z + margin);
  }

  #over(box: number, a: Vec3, b: Vec3, c: Vec3, radius: number): void {
    const skin = radius + MARGIN * max(maxAbs(a), maxAbs(b), maxAbs(c), radius);
    for (let i = 0; i < 3; i++)
      this.#set(box, i, min(a[i]!, b[i]!, c[i]!) - skin, max(a[i]!, b[i]!, c[i]!) + skin);
  }
}
