import { Matrix4, type BufferGeometry, type Color, type Material, type Object3D } from "three";
import { length, type Vec3 } from "../../geometry/vector.ts";
import type { FaceForm, LineForm } from "../forms.ts";
import type { FaceStyle, StrokeStyle } from "../painter.ts";
import type { Placement } from "../placements.ts";
import type { Projection } from "../Projection.ts";
import type { RoundedBox } from "../solids.ts";
import { TONES } from "../tones.ts";
import { Batch, type Pass } from "./Batch.ts";
import { MOST_OVERLAPS, SHADING, type FaceMaterial } from "./faceMaterial.ts";
import { FACE_PASSES, STROKE_PASSES } from "./passes.ts";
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
  /** Places are measured from the camera, so that what is near it keeps its digits. */
  #origin: Vec3 = [0, 0, 0];

  constructor(colorOf: (css: string) => Color) {
    this.#colorOf = colorOf;
  }

  begin(view: Projection): void {
    this.#view = view;
    this.#origin = view.position;
    for (const batch of this.#used) batch.count = 0;
    this.#used = [];
  }

  face(form: FaceForm, placement: Placement, style: FaceStyle): void {
    const { layer, outline = 0, pixels, overlaps, grid } = style;
    let key: string = layer;
    // The solids are uniforms, which a whole draw call shares.
    if (overlaps)
      do key += "+";
      while (this.#faces.get(form)?.get(key)?.count);
    const batch = this.#batch(this.#faces, form, key, form.faces, FACE_PASSES[layer]);
    const pixel = this.#view.pixelSize(placement.at);
    const size = pixels ? pixels * pixel : 1;
    const i = batch.add(placement, this.#origin, size, this.#colorOf(style.color), style.opacity ?? 1);
    const shading = layer === "opaque" ? SHADING.lit : style.shaded ? SHADING.glass : SHADING.none;
    batch.style.setXYZW(i, outline, length(placement.x) / Math.abs(pixel), style.fadeFrom ?? 1, shading);
    batch.grid.setXY(i, grid?.cells ?? 0, grid?.opacity ?? 0);
    if (overlaps) this.#tint(batch.passes[0]!.material, overlaps.slice(0, MOST_OVERLAPS));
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
        for (const [key, batch] of layers) if (batch.count === 0 && layers.delete(key)) batch.dispose();
        if (layers.size === 0) shelf.delete(form);
      }
    }
  }

  #batch<M extends Material>(
    shelf: Shelf<M>,
    form: object,
    key: string,
    geometry: () => BufferGeometry,
    passes: () => Pass<M>[],
  ): Batch<M> {
    let layers = shelf.get(form);
    if (!layers) shelf.set(form, (layers = new Map()));
    let batch = layers.get(key);
    if (!batch) layers.set(key, (batch = new Batch(geometry(), passes())));
    if (batch.count === 0) this.#used.push(batch);
    return batch;
  }

  #tint({ uniforms }: FaceMaterial, solids: readonly RoundedBox[]): void {
    uniforms.hitColor.value = this.#colorOf(TONES.hit);
    uniforms.overlapCount.value = solids.length;
    solids.forEach(({ frame: { at, x, y, z }, halfSize, radius }, i) => {
      const toWorld = new Matrix4().fromArray([...x, 0, ...y, 0, ...z, 0, ...at, 1]);
      uniforms.overlapFrames.value[i]!.multiplyMatrices(toWorld.invert(), this.#view.toWorld);
      uniforms.overlapSizes.value[i]!.set(...halfSize, radius);
    });
  }
}
