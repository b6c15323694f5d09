import { along, length } from "../geometry/vector.ts";
import { COARSE, COARSE_RING, FINE, RING, type FaceForm, type LineForm } from "./forms.ts";
import type { FaceStyle, Painter, StrokeStyle } from "./painter.ts";
import { facing, type Placement } from "./placements.ts";
import type { RoundedBox } from "./solids.ts";

/** A "plain" solid is opaque, coarse and has no edges. An "outline" has only its edges. */
export type Detail = "full" | "plain" | "outline";

const EMPHASES = {
  none: { width: 1.6, opacity: 0.08 },
  intersecting: { width: 2.6, opacity: 0.11 },
  lit: { width: 4, opacity: 0.22 },
};

/** Draws faces and edges in one shape's style. An intersecting shape is bolder, and lights up inside `overlaps`. */
export class Brush {
  readonly painter: Painter;
  readonly color: string;
  readonly width: number;
  readonly plain: boolean;
  readonly #bare: boolean;
  readonly #opacity: number;
  readonly #overlaps: readonly RoundedBox[] | undefined;

  constructor(
    painter: Painter,
    color: string,
    emphasis: keyof typeof EMPHASES,
    detail: Detail,
    overlaps?: readonly RoundedBox[],
  ) {
    this.painter = painter;
    this.color = color;
    this.#bare = detail === "outline";
    this.width = this.#bare ? 1 : EMPHASES[emphasis].width;
    this.plain = detail === "plain" && !painter.flat;
    this.#opacity = EMPHASES[emphasis].opacity;
    this.#overlaps = overlaps?.length ? overlaps : undefined;
  }

  /** In a flat figure nothing is behind anything. */
  get #layer(): FaceStyle["layer"] {
    return this.painter.flat ? "sheet" : "body";
  }

  /** The surface of something with an inside. */
  solid(form: FaceForm, placement: Placement, outline = 0): void {
    if (this.#bare) return;
    this.painter.face(form, placement, {
      color: this.color,
      layer: this.plain ? "opaque" : this.#layer,
      opacity: this.plain ? 1 : this.#opacity,
      shaded: !this.painter.flat,
      outline,
      overlaps: this.#overlaps,
    });
  }

  round(form: keyof typeof FINE, placement: Placement): void {
    if (!this.#bare) return this.solid((this.plain ? COARSE : FINE)[form], placement, this.width);
    for (const end of form === "ball" ? [0] : [-1, 1]) {
      const at = along(placement.at, placement.z, end);
      this.edge(COARSE_RING, facing(at, this.painter.view.back, length(placement.x)));
    }
  }

  /** A solid is seen through two of its faces, and a sheet through one, so a sheet is darker. */
  sheet(form: FaceForm, placement: Placement, style?: Partial<FaceStyle>): void {
    this.painter.face(form, placement, {
      color: this.color,
      layer: this.#layer,
      opacity: 1.8 * this.#opacity,
      shaded: !this.painter.flat,
      overlaps: this.#overlaps,
      ...style,
    });
  }

  /** A mesh, open or closed. A `dense` one has no edges to be read by, so its shading is stronger. */
  surface(form: FaceForm, placement: Placement, dense: boolean): void {
    const shaded = !this.painter.flat && (dense ? "rimmed" : true);
    this.sheet(form, placement, { opacity: 1.4 * this.#opacity, shaded });
  }

  edge(form: LineForm, placement: Placement, style?: Partial<StrokeStyle>): void {
    this.painter.stroke(form, placement, {
      color: this.color,
      // With no faces to be behind, one pass is enough.
      layer: this.#bare ? "ground" : "edge",
      width: this.width,
      behind: 0.36,
      ...style,
    });
  }

  /** A faint ring round a curved surface. */
  contour(placement: Placement): void {
    if (!this.plain && !this.#bare && !this.painter.flat)
      this.edge(RING, placement, { width: 1, opacity: 0.6 });
  }
}
