import {
  GreaterDepth,
  LessEqualDepth,
  Mesh,
  Vector3,
  Vector4,
  type BufferGeometry,
  type Camera,
  type Matrix4,
  type WebGLRenderer,
} from "three";
import { LineSegments2 } from "three/examples/jsm/lines/LineSegments2.js";
import type { LineSegmentsGeometry } from "three/examples/jsm/lines/LineSegmentsGeometry.js";
import { FaceMaterial, MOST_INTRUDERS } from "./faceMaterial.ts";
import type { RoundedBox } from "./solids.ts";
import type { Stage } from "./Stage.ts";
import { StrokeMaterial } from "./strokeMaterial.ts";
import { TONES } from "./tones.ts";

// Faces never hide each other. They then fill the depth buffer, only so that edges behind them draw fainter.
const LAYERS = { ground: 1, face: 2, depth: 3, edge: 4, markFace: 5, mark: 6, pin: 7 };
export type Layer = keyof typeof LAYERS;

interface Paint {
  readonly color: string;
  readonly layer: Layer;
  readonly opacity?: number;
  /** How far out, from 0 to 1, it starts to fade away. */
  readonly fadeFrom?: number;
}

export interface FaceStyle extends Paint {
  readonly shaded?: boolean;
  /** The width in pixels of a round form's silhouette. */
  readonly outline?: number;
  /** Lines across a disc: how many cells to its radius, and how strong. */
  readonly grid?: { readonly cells: number; readonly opacity: number };
  /** The solids inside which this face lights up. */
  readonly intruders?: () => readonly RoundedBox[];
  /** Keeps the form this many pixels in size, however far away it is. */
  readonly pixels?: number;
}

export interface StrokeStyle extends Paint {
  readonly width: number;
  readonly dashes?: number;
  /** Draws only the parts that lie behind a face. */
  readonly hidden?: boolean;
}

function place(piece: Face | Stroke, matrix: Matrix4, layer: Layer): void {
  piece.matrixAutoUpdate = piece.matrixWorldAutoUpdate = piece.frustumCulled = false;
  piece.matrixWorld.copy(matrix);
  piece.renderOrder = LAYERS[layer];
  piece.material.depthTest = LAYERS[layer] < LAYERS.markFace;
}

export class Face extends Mesh<BufferGeometry, FaceMaterial> {
  #style: FaceStyle | null = null;

  constructor(geometry: BufferGeometry) {
    super(geometry, new FaceMaterial());
  }

  paint(matrix: Matrix4, style: FaceStyle, stage: Stage): void {
    const { material } = this;
    const { uniforms } = material;
    this.#style = style;
    this.matrix.copy(matrix);
    place(this, matrix, style.layer);
    material.depthWrite = material.polygonOffset = style.layer === "depth";
    material.colorWrite = !material.depthWrite;
    material.polygonOffsetFactor = material.polygonOffsetUnits = 3;
    uniforms.color.value = stage.color(style.color);
    uniforms.hitColor.value = stage.color(TONES.hit);
    uniforms.opacity.value = style.opacity ?? 1;
    uniforms.shading.value = Number(style.shaded ?? false);
    uniforms.fadeFrom.value = style.fadeFrom ?? 1;
    uniforms.cells.value = style.grid?.cells ?? 0;
    uniforms.gridOpacity.value = style.grid?.opacity ?? 0;
  }

  override onBeforeRender(renderer: WebGLRenderer, _scene: unknown, camera: Camera): void {
    const { uniforms } = this.material;
    const { outline = 0, pixels, intruders } = this.#style ?? {};
    uniforms.outline.value = outline;
    if (outline) {
      const radius = new Vector3().setFromMatrixColumn(this.matrix, 0).length();
      uniforms.radiusInPixels.value = radius / Math.abs(this.#pixelSize(renderer, camera));
    }
    const solids = intruders?.().slice(0, MOST_INTRUDERS) ?? [];
    uniforms.intruderCount.value = solids.length;
    solids.forEach(({ frame, halfSize, radius }, i) => {
      uniforms.intruderFrames.value[i]?.copy(frame).invert().multiply(camera.matrixWorld);
      uniforms.intruderSizes.value[i]?.set(...halfSize, radius);
    });
    if (pixels)
      this.matrixWorld
        .copy(this.matrix)
        .scale(new Vector3().setScalar(pixels * this.#pixelSize(renderer, camera)));
  }

  // Drawings take no part in a host scene's pointer events.
  override raycast(): void {}

  #pixelSize(renderer: WebGLRenderer, { matrixWorldInverse, projectionMatrix }: Camera): number {
    const clip = new Vector4()
      .setFromMatrixPosition(this.matrix)
      .applyMatrix4(matrixWorldInverse)
      .applyMatrix4(projectionMatrix);
    return (2 * clip.w) / (projectionMatrix.elements[5] * renderer.getViewport(new Vector4()).w);
  }
}

export class Stroke extends LineSegments2 {
  declare material: StrokeMaterial;

  constructor(geometry: BufferGeometry) {
    super(geometry as LineSegmentsGeometry, new StrokeMaterial());
  }

  paint(matrix: Matrix4, style: StrokeStyle, stage: Stage): void {
    const { material } = this;
    place(this, matrix, style.layer);
    material.depthFunc = style.hidden ? GreaterDepth : LessEqualDepth;
    material.color = stage.color(style.color);
    material.opacity = style.opacity ?? 1;
    material.linewidth = style.width;
    material.dashes.value = style.dashes ?? 0;
    material.fadeFrom.value = style.fadeFrom ?? 1;
  }

  override raycast(): void {}
}
