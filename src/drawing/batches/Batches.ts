import type { Color, Material, Object3D } from "three";
import { along, cross, length, scale, unit, type Vec3 } from "../../geometry/vector.ts";
import type { LineForm } from "../forms.ts";
import type { FaceStyle } from "../painter.ts";
import type { Picture, Stroke } from "../picture.ts";
import { facing, type Placement } from "../placements.ts";
import type { Projection } from "../Projection.ts";
import { TONES } from "../tones.ts";
import { Batch, type Pass } from "./Batch.ts";
import { SHADING, type FaceMaterial } from "./faceMaterial.ts";
import { geometryOf, type Mould } from "./geometry.ts";
import { FACE_PASSES, STROKE_PASSES } from "./passes.ts";
import { SolidsTexture } from "./SolidsTexture.ts";
import type { StrokeMaterial } from "./strokeMaterial.ts";

const DOME: Mould = { kind: "dome", coarse: false };
const COARSE_DOME: Mould = { kind: "dome", coarse: true };

/** Batches by form, and then by layer. */
type Shelf<M extends Material> = Map<object, Map<string, Batch<M>>>;

/** The WebGL painter. It gathers one frame's faces and strokes into as few draw calls as their forms and layers allow. */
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

  /** Puts a picture's batches under `parent`, in place of the last one's. */
  show(
    { view, flat, faces, strokes }: Pick<Picture, "view" | "flat" | "faces" | "strokes">,
    parent: Object3D,
  ): void {
    this.#solids.begin(view, flat);
    this.#view = view;
    this.#origin = view.position;
    for (const batch of this.#used) batch.count = 0;
    this.#used = [];
    for (const { form, placement, style } of faces) {
      this.#face(form, placement, style);
      if (form.kind !== "capsule") continue;
      const { at, x, y, z } = placement;
      for (const end of [1, -1]) {
        const cap = facing(along(at, z, end), scale(cross(unit(x) ?? x, y), end), length(x));
        this.#face(form.coarse ? COARSE_DOME : DOME, cap, style);
      }
    }
    for (const stroke of strokes) this.#stroke(stroke);
    this.#end(parent);
  }

  #face(form: Mould, placement: Placement, style: FaceStyle): void {
    const { layer, outline = 0, pixels, overlaps, grid } = style;
    const batch = this.#batch(this.#faces, form, layer, FACE_PASSES[layer]);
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

  #stroke({ form, placement, style }: Stroke): void {
    const batch = this.#batch(this.#strokes, form, style.layer, STROKE_PASSES[style.layer]);
    const i = batch.add(placement, this.#origin, 1, this.#colorOf(style.color), style.opacity ?? 1);
    batch.style.setXYZW(i, style.width, style.dashes ?? 0, style.fadeFrom ?? 1, style.behind ?? 0);
    if (i > 0) return;
    for (const { material } of batch.passes) {
      material.uniforms.viewSize.value.set(this.#view.width, this.#view.height);
    }
  }

  /** Also frees the batches that this frame did not use. */
  #end(parent: Object3D): void {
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
    form: Mould | LineForm,
    layer: string,
    passes: () => Pass<M>[],
  ): Batch<M> {
    let layers = shelf.get(form);
    if (!layers) shelf.set(form, (layers = new Map()));
    let batch = layers.get(layer);
    if (!batch) layers.set(layer, (batch = new Batch(geometryOf(form), passes())));
    if (batch.count === 0) this.#used.push(batch);
    return batch;
  }
}
