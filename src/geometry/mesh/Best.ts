import type { Triangle } from "../shapes.ts";
import { sizeOf } from "../tolerance.ts";
import { normalOf } from "../triangle.ts";
import { cross, length, type Vec3 } from "../vector.ts";

export interface Answer<R> {
  /** A distance or a time. */
  readonly value: number;
  readonly result: R;
  readonly triangle: Triangle;
  readonly index: number;
}

/** How far a normal is from a triangle's own, as a sine. A collapsed triangle comes last. */
export function tiltOf(triangle: Triangle, normal: Vec3): number {
  const face = normalOf(triangle);
  return face ? length(cross(face, normal)) : 2;
}

export const leanOf = ({ triangle, result }: Answer<{ readonly normal: Vec3 }>): number =>
  tiltOf(triangle, result.normal);

/**
 * Keeps the least of the triangles' answers. Beside a seam in a flat surface, the neighbour's edge is as near as the
 * face to within rounding, but its normal leans. So of answers that tie, the one that faces squarely is kept.
 */
export class Best<R extends { readonly normal: Vec3 }> {
  answer: Answer<R> | null = null;
  /** No value above this can win any more. */
  limit: number;
  readonly #size: number;
  readonly #share: number;

  /** Values tie within `share` times the size of a triangle, or `size` if that is more. */
  constructor(limit: number, size: number, share: number) {
    this.limit = limit;
    this.#size = size;
    this.#share = share;
  }

  offer(next: Answer<R>): void {
    const last = this.answer;
    if (next.value > this.limit) return;
    const tie = this.#share * Math.max(this.#size, sizeOf(next.triangle));
    this.limit = Math.min(this.limit, next.value + tie);
    // Touching never ties with being apart.
    const ties = last && last.value <= this.limit && Math.sign(last.value) === Math.sign(next.value);
    const lead = !last
      ? -1
      : (ties && leanOf(next) - leanOf(last)) || next.value - last.value || next.index - last.index;
    if (lead < 0) this.answer = next;
  }
}
