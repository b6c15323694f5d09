import { Mesh, MeshBasicMaterial } from "three";
import { geometryOf } from "../drawing/batches/geometry.ts";
import { BOX } from "../drawing/forms.ts";
import { writeBounds } from "../geometry/core/bounds.ts";
import type { ShapeInstance } from "./ShapeInstance.ts";

// A mesh for each would double the memory of a crowd.
const MOST = 100;

/**
 * Shapes are drawn together, outside their parents. An invisible box in each one's place lets whatever measures
 * a group, such as drei's Bounds and Center, still find them.
 */
export class BoundsProxies {
  readonly #boxes = new Map<ShapeInstance, Mesh>();
  readonly #material = new MeshBasicMaterial();
  readonly #sides = new Float64Array(6);

  update(shape: ShapeInstance): void {
    const { local, parent } = shape;
    if (typeof local === "string" || local.kind === "ray" || local.kind === "plane")
      return this.delete(shape);
    const box = this.#boxes.get(shape) ?? (this.#boxes.size < MOST ? this.#create() : null);
    if (!box) return;
    this.#boxes.set(shape, box);
    if (box.parent !== parent) parent?.add(box);
    writeBounds(local, this.#sides, 0);
    box.position.fromArray(this.#sides, 0).lerp(box.scale.fromArray(this.#sides, 3), 0.5);
    box.scale.sub(box.position);
  }

  delete(shape: ShapeInstance): void {
    this.#boxes.get(shape)?.removeFromParent();
    this.#boxes.delete(shape);
  }

  #create(): Mesh {
    return Object.assign(new Mesh(geometryOf(BOX), this.#material), { visible: false, raycast() {} });
  }
}
