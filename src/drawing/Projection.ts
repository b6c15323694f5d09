import { Vector3, type Camera, type Matrix4 } from "three";
import { sub, unit, type Vec3 } from "../geometry/vector.ts";

export type Pixel = readonly [x: number, y: number];

/** A camera's view at one moment, in CSS pixels from the canvas's top left. */
export class Projection {
  readonly width: number;
  readonly height: number;
  readonly position: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  /** From the scene towards the reader. */
  readonly back: Vec3;
  readonly isParallel: boolean;
  /** From the camera's own space. */
  readonly toWorld: Matrix4;
  readonly #toClip;
  readonly #unproject;
  readonly #zoom: number;

  constructor(camera: Camera, { width, height }: { width: number; height: number }) {
    camera.updateMatrixWorld();
    const column = (index: number): Vec3 =>
      new Vector3().setFromMatrixColumn(camera.matrixWorld, index).normalize().toArray();
    this.width = width;
    this.height = height;
    this.position = new Vector3().setFromMatrixPosition(camera.matrixWorld).toArray();
    this.right = column(0);
    this.up = column(1);
    this.back = column(2);
    this.isParallel = "isOrthographicCamera" in camera;
    this.#toClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
    this.toWorld = camera.matrixWorld.clone();
    this.#unproject = camera.projectionMatrixInverse.clone();
    this.#zoom = camera.projectionMatrix.elements[5];
  }

  /** `null` behind the camera. */
  project(p: Vec3): Pixel | null {
    if (this.pixelSize(p) <= 0) return null;
    const { x, y } = new Vector3(...p).applyMatrix4(this.#toClip);
    return [((x + 1) / 2) * this.width, ((1 - y) / 2) * this.height];
  }

  /** Its pixel's x and y times w, and w. These are linear in `p`, also behind the camera, so they can be clipped. */
  homogeneous([x, y, z]: Vec3): Vec3 {
    const m = this.#toClip.elements;
    const row = (i: number): number => m[i]! * x + m[i + 4]! * y + m[i + 8]! * z + m[i + 12]!;
    const w = row(3);
    return [((w + row(0)) / 2) * this.width, ((w - row(1)) / 2) * this.height, w];
  }

  /** The unit direction from `p` to the reader. */
  towardsEye(p: Vec3): Vec3 {
    return (!this.isParallel && unit(sub(this.position, p))) || this.back;
  }

  /** Whether `p` is in the picture, by at least `margin` pixels. */
  shows(p: Vec3, margin = 0): boolean {
    const [x = -1, y = -1] = this.project(p) ?? [];
    return Math.min(x, y, this.width - x, this.height - y) >= margin;
  }

  /** The length in the world that one pixel covers at `p`. */
  pixelSize(p: Vec3): number {
    const m = this.#toClip.elements;
    return (2 * (m[3] * p[0] + m[7] * p[1] + m[11] * p[2] + m[15])) / (this.#zoom * this.height);
  }

  rayThrough([x, y]: Pixel): { origin: Vec3; direction: Vec3 } {
    const atDepth = (depth: number): Vec3 =>
      new Vector3((2 * x) / this.width - 1, 1 - (2 * y) / this.height, depth)
        .applyMatrix4(this.#unproject)
        .applyMatrix4(this.toWorld)
        .toArray();
    const origin = atDepth(-1);
    return { origin, direction: unit(sub(atDepth(0.9), origin)) ?? [0, 0, -1] };
  }
}
