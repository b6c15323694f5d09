import type { BufferGeometry, Color, Material, Object3D } from "three";
import { length, type Vec3 } from "../../geometry/vector.ts";
import type { FaceForm, LineForm } from "../forms.ts";
import type { FaceStyle, StrokeStyle } from "../painter.ts";
import type { Placement } from "../placements.ts";
import type { Projection } from "../Projection.ts";
import { TONES } from "../tones.ts";
import { Batch, type Pass } from "./Batch.ts";
import { SHADING, type FaceMaterial } from "./faceMaterial.ts";
import { FACE_PASSES, STROKE_PASSES } from "./passes.ts";
import { SolidsTexture } from "./SolidsTexture.ts";
import type { StrokeMaterial } from "./strokeMaterial.ts";

/** Batches by form, and then by layer. */
type Shelf<M extends Material> = Map<object, Map<string, Batch<M>>>;

/** Gathers one frame's faces and strokes into as few draw calls as their forms and layers allow. */
export class Batches {
  readonly #faces: Shelf<FaceMaterial> = new Map();
  readonly #strokes: Shelf<StrokeMaterial> = new Map();
  readonly #colorOf: (css: string) => Color;
  #used: Batch<Material>[] = [];
  #view!: Projection;
  readonly #solids = new SolidsTexture();
  /** Places are measured from the camera, so that what is near it keeps its digits. */
  #origin: Vec3 = [0, 0, 0];

  constructor(colorOf: (css: string) => Color) {
    this.#colorOf = colorOf;
  }

  /** `flat` is the normal of a flat figure's plane. */
  begin(view: Projection, flat: Vec3 | null): void {
    this.#solids.begin(view, flat);
    this.#view = view;
    this.#origin = view.position;
    for (const batch of this.#used) batch.count = 0;
    this.#used = [];
  }

  face(form: FaceForm, placement: Placement, style: FaceStyle): void {
    const { layer, outline = 0, pixels, overlaps, grid } = style;
    const batch = this.#batch(this.#faces, form, layer, form.faces, FACE_PASSES[layer]);
    const pixel = this.#view.pixelSize(placement.at);
    const size = pixels ? pixels * pixel : 1;
    const i = batch.add(placement, this.#origin, size, this.#colorOf(style.color), style.opacity ?? 1);
    const glass = style.shaded === "rimmed" ? SHADING.rimmed : SHADING.glass;
    const shading = layer === "opaque" ? SHADING.lit : style.shaded ? glass : SHADING.none;
    batch.style.setXYZW(i, outline, length(placement.x) / Math.abs(pixel), style.fadeFrom ?? 1, shading);
    const rows = overlaps && this.#solids.rowsFor(overlaps);
    batch.extra.setXYZW(i, grid?.cells ?? 0, grid?.opacity ?? 0, rows?.[0] ?? 0, rows?.[1] ?? 0);
    const { uniforms } = batch.passes[0]!.material;
    if (i === 0) uniforms.solids.value = null;
    if (!rows) return;
    uniforms.hitColor.value = this.#colorOf(TONES.hit);
    uniforms.solids.value = this.#solids.texture;
  }

  stroke(form: LineForm, placement: Placement, style: StrokeStyle): void {
    const batch = this.#batch(this.#strokes, form, style.layer, form.lines, STROKE_PASSES[style.layer]);
    const i = batch.add(placement, this.#origin, 1, this.#colorOf(style.color), style.opacity ?? 1);
    batch.style.setXYZW(i, style.width, style.dashes ?? 0, style.fadeFrom ?? 1, style.behind ?? 0);
    if (i > 0) return;
    for (const { material } of batch.passes) {
      material.uniforms.viewSize.value.set(this.#view.width, this.#view.height);
    }
  }

  /** Puts this frame's batches under `parent`, and frees those that it did not use. */
  end(parent: Object3D): void {
    this.#used.forEach((batch, i, { length: count }) => batch.submit(parent, this.#origin, i / count));
    for (const shelf of [this.#faces, this.#strokes]) {
      for (const [form, layers] of shelf) {
        for (const [layer, batch] of layers) if (batch.count === 0 && layers.delete(layer)) batch.dispose();
        if (layers.size === 0) shelf.delete(form);
      }
    }
    this.#solids.end();
  }

  #batch<M extends Material>(
    shelf: Shelf<M>,
    form: object,
    layer: string,
    geometry: () => BufferGeometry,
    passes: () => Pass<M>[],
  ): Batch<M> {
    let layers = shelf.get(form);
    if (!layers) shelf.set(form, (layers = new Map()));
    let batch = layers.get(layer);
    if (!batch) layers.set(layer, (batch = new Batch(geometry(), passes())));
    if (batch.count === 0) this.#used.push(batch);
    return batch;
  }
}
