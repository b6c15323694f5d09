import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  Sphere,
  type Color,
  type Material,
  type Object3D,
} from "three";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Placement } from "../placements.ts";

/** One draw call over a batch's copies. Lower orders are drawn first. */
export interface Pass<M extends Material> {
  readonly material: M;
  readonly order: number;
}

const FIRST_CAPACITY = 4;

function perCopy(size: number, capacity: number, old?: InstancedBufferAttribute): InstancedBufferAttribute {
  const numbers = new Float32Array(size * capacity);
  if (old) numbers.set(old.array);
  return new InstancedBufferAttribute(numbers, size).setUsage(DynamicDrawUsage);
}

/** The copies of one form that are drawn alike. It is filled anew in each frame, and keeps its buffers. */
export class Batch<M extends Material> {
  count = 0;
  readonly passes: readonly Pass<M>[];
  matrix = perCopy(16, FIRST_CAPACITY);
  paint = perCopy(4, FIRST_CAPACITY);
  style = perCopy(4, FIRST_CAPACITY);
  extra = perCopy(4, FIRST_CAPACITY);
  readonly #form: BufferGeometry;
  #meshes: InstancedMesh[] = [];

  constructor(form: BufferGeometry, passes: readonly Pass<M>[]) {
    this.#form = form;
    this.passes = passes;
  }

  /** Returns the copy's index. Its place is kept as an offset from `origin`, since the GPU has only 7 digits. */
  add({ at, x, y, z }: Placement, origin: Vec3, size: number, color: Color, opacity: number): number {
    if (this.count === this.matrix.count) this.#grow();
    const index = this.count++;
    const m = this.matrix.array;
    for (let i = 0, first = 16 * index; i < 3; i++) {
      m[first + i] = size * x[i]!;
      m[first + 4 + i] = size * y[i]!;
      m[first + 8 + i] = size * z[i]!;
      m[first + 12 + i] = at[i]! - origin[i]!;
    }
    m[16 * index + 15] = 1;
    this.paint.setXYZW(index, color.r, color.g, color.b, opacity);
    return index;
  }

  /** Hands this frame's copies to the renderer. `rank`, from 0 to 1, orders the batches of one layer. */
  submit(parent: Object3D, origin: Vec3, rank: number): void {
    if (this.#meshes.length === 0) parent.add(...(this.#meshes = this.#makeMeshes()));
    this.#meshes.forEach((mesh, i) => {
      mesh.count = this.count;
      mesh.renderOrder = this.passes[i]!.order + rank;
      mesh.matrixWorld.makeTranslation(...origin);
    });
    for (const attribute of [this.matrix, this.paint, this.style, this.extra]) attribute.needsUpdate = true;
  }

  dispose(): void {
    this.#dropMeshes();
    for (const { material } of this.passes) material.dispose();
  }

  #grow(): void {
    const capacity = Math.ceil(1.25 * this.count);
    this.#dropMeshes();
    this.matrix = perCopy(16, capacity, this.matrix);
    this.paint = perCopy(4, capacity, this.paint);
    this.style = perCopy(4, capacity, this.style);
    this.extra = perCopy(4, capacity, this.extra);
  }

  #makeMeshes(): InstancedMesh[] {
    // Disposing of a geometry frees its attributes' buffers, so each batch wraps the form's numbers anew.
    const own = ({ array, itemSize }: Pick<BufferAttribute, "array" | "itemSize">): BufferAttribute =>
      new BufferAttribute(array, itemSize);
    const { attributes, index } = this.#form;
    const geometry = new BufferGeometry().setIndex(index && own(index));
    for (const [name, attribute] of Object.entries(attributes)) geometry.setAttribute(name, own(attribute));
    geometry
      .setAttribute("paint", this.paint)
      .setAttribute("style", this.style)
      .setAttribute("extra", this.extra);
    return this.passes.map(({ material }) =>
      Object.assign(new InstancedMesh(geometry, material, 0), {
        instanceMatrix: this.matrix,
        matrixAutoUpdate: false,
        matrixWorldAutoUpdate: false,
        frustumCulled: false,
        // Drawings take no part in a host scene's bounds or pointer events.
        boundingBox: new Box3(),
        boundingSphere: new Sphere(),
        raycast() {},
      }),
    );
  }

  #dropMeshes(): void {
    this.#meshes[0]?.geometry.dispose();
    for (const mesh of this.#meshes) mesh.removeFromParent().dispose();
    this.#meshes = [];
  }
}
