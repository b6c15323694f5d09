import { DataTexture, FloatType, Matrix4, RGBAFormat } from "three";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Projection } from "../Projection.ts";
import { MOST_CUTS, MOST_OVERLAPS, type RoundedBox } from "../solids.ts";

/** Enough for every shape of a scene that is not yet a crowd. */
const ROWS = 100 * MOST_OVERLAPS;
const COLUMNS = 4 + MOST_CUTS;

/**
 * The solids inside which faces light up, in a texture, so that the faces can still share a draw call. A row is
 * one solid: three rows of the matrix from the camera's space to its own, then its half sizes and its radius.
 * A hull has minus the number of its cuts in place of a radius, and then the cuts.
 */
export class SolidsTexture {
  readonly #numbers = new Float32Array(4 * COLUMNS * ROWS);
  readonly texture = new DataTexture(this.#numbers, COLUMNS, ROWS, RGBAFormat, FloatType);
  readonly #fromCamera = new Matrix4();
  readonly #rows = new Map<readonly RoundedBox[], readonly [first: number, count: number]>();
  #used = 0;

  /** In a flat figure a face lights up where it is seen over a solid, however far it bulges out of the plane. */
  begin(view: Projection, flat: Vec3 | null): void {
    const [x, y, z] = flat ?? [0, 0, 0];
    this.#fromCamera.makeScale(1 - x * x, 1 - y * y, 1 - z * z).multiply(view.toWorld);
    this.#rows.clear();
    this.#used = 0;
  }

  /** Where these solids are. The faces of one shape give the same list, and get the same rows. */
  rowsFor(solids: readonly RoundedBox[]): readonly [first: number, count: number] {
    const known = this.#rows.get(solids);
    if (known) return known;
    const rows = [this.#used, Math.min(solids.length, MOST_OVERLAPS, ROWS - this.#used)] as const;
    for (const { frame, halfSize, radius, cuts } of solids.slice(0, rows[1])) {
      const { at, x, y, z } = frame;
      const toSolid = new Matrix4().fromArray([...x, 0, ...y, 0, ...z, 0, ...at, 1]).invert();
      const first = 4 * COLUMNS * this.#used++;
      toSolid.multiply(this.#fromCamera).transpose().toArray(this.#numbers, first);
      this.#numbers.set(
        cuts ? [...halfSize, -cuts.length, ...cuts.flat()] : [...halfSize, radius],
        first + 12,
      );
    }
    this.texture.needsUpdate = true;
    this.#rows.set(solids, rows);
    return rows;
  }

  /** Frees the GPU's copy when nothing overlaps. */
  end(): void {
    if (this.#used === 0) this.texture.dispose();
  }
}
